import { pick, upload } from "../cards/pickers.js";
import { button, fill, h, isOn, offer, select, titled, toggle } from "../dom.js";
import { findingRow, notice, toast } from "../notices.js";
import { pixelsFor } from "../pictures.js";
import { coalesced, get, inTurns, post } from "../server.js";
import { catchUp, deckOf, goTo, memory, state } from "../store.js";
import { completions } from "./completion.js";
import { Inspector } from "./inspector.js";
import { Layers } from "./layers.js";
import { isSame } from "./paths.js";
import { Sitter } from "./sitter.js";
import { Source } from "./source.js";
import { Stage } from "./stage.js";
import { discardTemplates, eachUnsaved, keep, saveTemplates, unsaved } from "./unsaved.js";

const MM = 72 / 25.4;
/** @type {Record<string, string>} */
const VERBS = { set: "Change", font: "Change the font of", move: "Reorder" };
/** @type {TemplateWords} */
const words = await get("template-words");

/** @returns {View} */
export function templatesView() {
  /** @type {Trial} */
  let trial = {
    picture: null,
    size: null,
    findings: [],
    files: [],
    elements: [],
    layers: [],
    styles: [],
    fonts: [],
    colors: [],
    panels: {},
  };
  /** @type {import("./paths.js").Place | undefined} */
  let chosen;
  /** Changes to layers wait for one another, as each starts from the last one's text. */
  const inTurn = inTurns();

  const sitter = new Sitter(() => refresh());
  const source = new Source(
    (text) => edit(file.value, text, `Type in ${fileAt(file.value)?.name}`, true),
    (at) =>
      choose(
        layersHere().findLast(({ start, end }) => start <= at && at <= end),
        false,
      ),
    (before) => completions(before, { words, trial, fields: deck()?.fields ?? [] }),
  );
  const stage = new Stage(choose, change, (part) =>
    fileAt(part.file)?.own ? layerAt(part) : undefined,
  );
  const layers = new Layers(choose, change, add);
  const inspector = new Inspector(change, addFont);
  const file = select("Template file", [], show);
  const code = toggle("Code", () => {
    memory.keep("code", isOn(code));
    show();
  });
  code.ariaPressed = `${memory.recall("code", false)}`;
  const revert = button("Revert", () => settle(file.value, undefined, "Revert"));
  const saveButton = button("Save", save, { className: "primary", title: "Ctrl+S" });
  const [notices, faults] = [h("div"), h("div", { className: "faults", ariaLive: "polite" })];
  const easel = h(
    "div",
    { className: "easel", ondragover: (event) => event.preventDefault(), ondrop },
    stage.element,
  );
  const element = h(
    "section",
    "templates",
    h("div", "toolbar", file, code, sitter.controls, revert, saveButton),
    notices,
    h(
      "div",
      "bench",
      h("aside", "", layers.element),
      source.element,
      h("div", "editor", easel, faults),
      h("aside", "", inspector.element),
    ),
  );
  layers.offer(words.additions);

  /** @param {string} path */
  const fileAt = (path) => trial.files.find((each) => each.path === path);
  /** @param {string} path */
  const nameOf = (path) => fileAt(path)?.name ?? path.split(/[\\/]/).at(-1);
  /** @param {string} path */
  const textOf = (path) => unsaved.get(path)?.text ?? fileAt(path)?.text ?? "";
  /** @param {typeof chosen} place */
  const layerAt = (place) => trial.layers.find((layer) => isSame(layer, place));
  const layersHere = () => trial.layers.filter((layer) => layer.file === file.value);
  const deck = () => deckOf(state.selected.split("/")[0]);

  const refresh = coalesced(async () => {
    const card = sitter.refresh();
    if (!card) return fill(notices, notice("info", "Add a card first, to see its template."));
    const request = { key: card.key, side: sitter.side, unsaved: eachUnsaved("text") };
    trial = await post("try-template", { ...request, width: pixelsFor(460) });
    stage.show(trial);
    show();
  });

  function show() {
    offer(
      file,
      trial.files.map(({ path, name }) => [path, name + (unsaved.has(path) ? " •" : "")]),
    );
    const [shown, layer, own] = [fileAt(file.value), layerAt(chosen), deck()];
    if (!(shown && own)) return;
    const here = layer?.file === shown.path ? layer : undefined;
    source.element.hidden = !isOn(code);
    source.show(textOf(shown.path), shown.own);
    source.mark(
      here,
      trial.findings.filter((each) => shown.path.endsWith(each.file)),
    );
    stage.choose(layer);
    layers.show(layersHere(), trial.elements, here, shown.own);
    const part = trial.elements.find((each) => isSame(each, layer));
    const subject = layer && { layer, part, trial, deck: own, families: words.families };
    inspector.show(subject, Boolean(layer && fileAt(layer.file)?.own));
    showStatus(shown);
    fill(
      faults,
      trial.findings.map((finding) => findingRow(finding)),
    );
  }

  /** @param {TemplateFile} shown */
  function showStatus({ path, name, text, base, copyable }) {
    const mine = unsaved.get(path);
    const clashes = mine && mine.base !== base;
    revert.disabled = !mine;
    saveButton.disabled = !unsaved.size || Boolean(clashes);
    const copy = async () => {
      await post("copy-template", { key: state.selected, side: sitter.side, path });
      await catchUp();
    };
    /** @param {string} title @param {string} content */
    const version = (title, content) => h("div", "", h("strong", "", title), h("pre", "", content));
    const strays = [...unsaved].filter(([own]) => !fileAt(own));
    fill(
      notices,
      strays.map(([own, edited]) =>
        notice(
          "info",
          `${nameOf(own)} has unsaved changes too.`,
          button("Drop them", () => settle(own, undefined, "Revert")),
          h("details", "", h("summary", "", "Show its text"), h("pre", "", edited.text)),
        ),
      ),
      copyable &&
        notice(
          "info",
          "This template is not the game's own.",
          button("Copy it into the game", copy),
        ),
      clashes &&
        notice(
          "warning",
          `${name} has been changed elsewhere.`,
          button("Keep mine", () => settle(path, { ...mine, base }, "Keep my")),
          button("Take theirs", () => settle(path, undefined, "Revert")),
          h("div", "theirs pairs", version("Mine", mine.text), version("Theirs", text)),
        ),
    );
  }

  /** @param {typeof chosen} place @param {boolean} [reveals] */
  function choose(place, reveals = true) {
    chosen = place;
    file.value = place?.file ?? file.value;
    show();
    const layer = layerAt(place);
    if (layer && reveals) source.reveal(layer);
  }

  /** An undo comes back to this card, side and file. @param {string} path @param {typeof chosen} [next] */
  function returnHere(path, next = chosen) {
    const [key, side, before] = [state.selected, sitter.side, chosen];
    return async (/** @type {boolean} */ isUndone) => {
      goTo(key, "templates");
      [sitter.side, chosen] = [side, isUndone ? before : next];
      await refresh();
      file.value = path;
      show();
    };
  }

  /** @param {string} path @param {import("./unsaved.js").Unsaved | undefined} next @param {string} verb */
  function settle(path, next, verb) {
    keep(path, next, { label: `${verb} ${nameOf(path)}`, show: returnHere(path) });
    return refresh();
  }

  /** @param {string} path @param {string} text @param {string} label @param {boolean} isTyped @param {typeof chosen} [next] */
  function edit(path, text, label, isTyped, next = chosen) {
    const saved = fileAt(path);
    const base = unsaved.get(path)?.base ?? saved?.base ?? "";
    const version = text === saved?.text ? undefined : { text, base };
    if (text !== textOf(path))
      keep(path, version, { label, isTyped, show: returnHere(path, next) });
    chosen = next;
    return refresh();
  }

  /** @param {{file: string, path: Path, name: string}} layer @param {string} action @param {object} [how] */
  function change(layer, action, how = {}) {
    const wasChosen = chosen;
    return inTurn(async () => {
      const answer = await post("change-layer", {
        text: textOf(layer.file),
        path: layer.path,
        action,
        how,
      });
      // Another layer may have been picked meanwhile.
      const next =
        isSame(chosen, wasChosen) || !chosen ? { file: layer.file, path: answer.path } : chosen;
      await edit(
        layer.file,
        answer.text,
        `${VERBS[action] ?? titled(action)} ${layer.name}`,
        false,
        next,
      );
    });
  }

  /** In the chosen layer if that is a row or a column, and otherwise on top. @param {string} what @param {object} [values] */
  function add(what, values) {
    if (what === "Picture" && !values) return addPicture();
    const into = layersHere().find(
      (layer) => isSame(layer, chosen) && ["row", "column"].includes(layer.kind),
    );
    const place = {
      file: file.value,
      path: (!(values && "x" in values) && into?.path) || [],
      name: what.toLowerCase(),
    };
    return change(place, "add", { what, values: values ?? {} });
  }

  /** @returns {unknown} */
  function addPicture() {
    const art = deck()?.fields.find(({ type }) => type === "image");
    if (art) return add("Picture", { image: `{{ ${art.expression} }}`, placeholder: "true" });
    return pick(deck()?.id ?? "", "image", (image) => add("Picture", { image }));
  }

  /** @param {File} font */
  async function addFont(font) {
    const layer = layerAt(chosen);
    const place =
      layer?.kind === "text" ? layer : { file: file.value, path: [], name: "the theme" };
    await change(place, "font", { family: await upload("add-font", font) });
  }

  /** @param {DragEvent} event */
  async function ondrop(event) {
    event.preventDefault();
    if (!fileAt(file.value)?.own) return toast("Copy this template into the game first.", true);
    const [x, y] = stage.point(event).map((at) => `${Math.max(Math.round(at / MM) - 12, 0)}mm`);
    for (const dropped of [...(event.dataTransfer?.files ?? [])]) {
      if (/\.(ttf|otf|ttc)$/i.test(dropped.name)) await addFont(dropped);
      else
        await add("Picture", {
          image: await upload("add-art", dropped),
          x,
          y,
          width: "25mm",
          fit: "contain",
        });
    }
  }

  async function save() {
    // Leaving a box of the panel is what enters its value.
    const focused = inspector.element.querySelector(":focus");
    if (focused instanceof HTMLElement) focused.blur();
    await inTurn(async () => {
      if (!unsaved.size) return;
      const saved = await saveTemplates();
      for (const { path, text, base, now } of saved) {
        const own = Object.assign(fileAt(path) ?? { name: "a template" }, { text, base });
        if (now !== undefined && now !== text) edit(path, now, `Type in ${own.name}`, true);
      }
      toast(`Saved ${saved.map(({ path }) => path.split(/[/\\]/).at(-1)).join(", ")}`);
    });
    await catchUp();
    await refresh();
  }

  return { element, refresh, save, discard: discardTemplates, isDirty: () => unsaved.size > 0 };
}
