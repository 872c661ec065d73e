import { button, fill, h, isOn, offer, select, toggle } from "../dom.js";
import { templateEditOf } from "../edits/templates.js";
import { findingRow, notice } from "../notices.js";
import { get } from "../server.js";
import { memory } from "../store.js";
import { dropFiles } from "./art.js";
import { completions } from "./completion.js";
import { deckInHand, fieldsIn } from "./fields.js";
import { Inspector } from "./inspector.js";
import { Layers } from "./layers.js";
import { Sitter } from "./sitter.js";
import { Source } from "./source.js";
import { Stage } from "./stage.js";
import { clashes, noticesOf, ownership } from "./status.js";
import { Workbench } from "./workbench.js";

/** @type {TemplateWords} */
const words = await get("template-words");

/** @returns {View} */
export function templatesView() {
  /** @type {Sitter} */
  const sitter = new Sitter(() => bench.refresh());
  /** @type {Workbench} */
  const bench = new Workbench(sitter, show, showPending);
  /** The layer that the text was last scrolled to. @type {Layer | undefined} */
  let revealed;
  const source = new Source(
    (text) => bench.type(bench.file, text),
    (at) => {
      revealed = bench.trial.layers.findLast(
        ({ file, start, end }) => file === bench.file && start <= at && at <= end,
      );
      bench.choose(revealed ? [revealed] : []);
    },
    (before) => completions(before, { words, trial: bench.trial, fields: fieldsIn(bench.trial) }),
  );
  const [stage, layers] = [new Stage(bench), new Layers(bench, words.additions)];
  const inspector = new Inspector(bench, words);
  const files = select("Template file", [], (path) => {
    bench.file = path;
    bench.choose([]);
  });
  const code = toggle("Code", () => {
    memory.keep("code", isOn(code));
    show();
  });
  code.ariaPressed = `${memory.recall("code", false)}`;
  const revert = button("Revert", () => bench.settle(bench.file, undefined, "Revert"));
  const saveButton = button("Save", save, { className: "primary", title: "Ctrl+S" });
  const [notices, owner] = [h("div"), h("div", "owner")];
  const faults = h("div", { className: "faults", ariaLive: "polite" });
  const easel = h(
    "div",
    {
      className: "easel",
      onpointerdown({ target }) {
        if (target === easel) bench.choose([]);
      },
      ondragover: (event) => event.preventDefault(),
      ondrop(event) {
        event.preventDefault();
        const point = stage.point(event);
        dropFiles(bench, [...(event.dataTransfer?.files ?? [])], point, stage.partsAt(point));
      },
    },
    stage.element,
  );
  const element = h(
    "section",
    "templates",
    h("div", "toolbar", files, code, sitter.controls, revert, saveButton),
    notices,
    h(
      "div",
      "bench",
      h("aside", "", layers.element, owner),
      source.element,
      h("div", "editor", easel, faults),
      h("aside", "", inspector.element),
    ),
  );

  function show() {
    const [{ trial }, file, [layer]] = [bench, bench.fileAt(bench.file), bench.chosen];
    if (!deckInHand())
      return fill(notices, notice("info", "Add a card first, to see its template."));
    offer(
      files,
      trial.files.map(({ path, name }) => [path, name + (templateEditOf(path) ? " •" : "")]),
    );
    showPending();
    fill(
      faults,
      trial.findings.map((finding) => findingRow(finding)),
    );
    if (!file) return;
    files.value = file.path;
    source.element.hidden = !isOn(code);
    source.show(bench.textOf(file.path), file.own);
    source.mark(
      layer?.file === file.path ? layer : undefined,
      trial.findings.filter((each) => file.path.endsWith(each.file)),
    );
    if (layer && layer !== (revealed && bench.follow(revealed))) source.reveal(layer);
    revealed = layer;
    layers.show();
    inspector.show();
    fill(notices, noticesOf(bench, file));
    fill(owner, ownership(bench, file));
  }

  /** What need not wait for the server's answer. */
  function showPending() {
    const file = bench.fileAt(bench.file);
    stage.show();
    revert.disabled = !templateEditOf(bench.file);
    saveButton.disabled = !(file && bench.isDirty) || clashes(file);
  }

  function save() {
    // Leaving a box of the panel is what enters its value.
    const focused = inspector.element.querySelector(":focus");
    if (focused instanceof HTMLElement) focused.blur();
    return bench.save();
  }

  return { element, refresh: bench.refresh, settled: bench.refresh, save };
}
