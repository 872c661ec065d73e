import { button, fill, h, isOn, offer, select, signButton, toggle } from "../dom.js";
import { forgetEditsOf, record } from "../history.js";
import { findingRow, notice, toast } from "../notices.js";
import { pixelsFor } from "../pictures.js";
import { coalesced, post } from "../server.js";
import { cardOf, catchUp, deckOf, goTo, state } from "../store.js";
import { Inspector } from "./inspector.js";
import { Source } from "./source.js";
import { Stage } from "./stage.js";

/** `base` is the digest of the file that the text started from. @typedef {{text: string, base: string}} Unsaved */

/** @param {Card} card */
const lengthOf = (card) => Object.values(card.fields).join("").length;

/** @returns {View} */
export function templatesView() {
  /** By path. @type {Map<string, Unsaved>} */
  const unsaved = new Map();
  /** @type {Trial} */
  let trial = {
    picture: null,
    size: null,
    findings: [],
    files: [],
    elements: [],
    fonts: [],
    colors: [],
    panels: {},
  };
  /** @type {Part | undefined} */
  let chosen;
  /** Changes to elements wait for one another, as each starts from the last one's text. */
  let changing = Promise.resolve();

  const source = new Source(
    (text) => edit(text, file.value, "Type in"),
    (offset) =>
      choose(
        trial.elements.findLast(
          (part) => part.file === file.value && part.start <= offset && offset <= part.end,
        ),
        false,
      ),
  );
  const stage = new Stage(
    choose,
    (part, by, resizing) => change(part, { within: part.within, by, resizing }),
    (part) => Boolean(fileAt(part.file)?.own),
  );
  const inspector = new Inspector((part, values) => change(part, { values }));
  const file = select("Template file", [], show);
  const parts = select("Element", [], (index) => choose(trial.elements[Number(index || -1)]));
  const deck = select("Deck", [], () => look(cards()[0]));
  const card = select("Card", [], (key) => look(cardOf(key)));
  const back = toggle("Back", () => refresh());
  const revert = button("Revert", () => keep(file.value, undefined, "Revert"));
  const saveButton = button("Save", save, { className: "primary", title: "Ctrl+S" });
  const [notices, faults] = [h("div"), h("div", { className: "faults", ariaLive: "polite" })];
  const element = h(
    "section",
    "templates",
    h(
      "div",
      "editor",
      h("div", "toolbar", file, h("span", "heading"), revert, saveButton),
      notices,
      source.element,
      faults,
    ),
    h(
      "div",
      "editor",
      h(
        "div",
        "toolbar",
        deck,
        card,
        signButton("‹", "Previous card", () => step(-1)),
        signButton("›", "Next card", () => step(1)),
        button(
          "Longest",
          () =>
            look(cards().reduce((most, each) => (lengthOf(each) > lengthOf(most) ? each : most))),
          { title: "The card with the most text" },
        ),
        back,
      ),
      h("div", "bench", h("div", "easel", stage.element), h("aside", "", parts, inspector.element)),
    ),
  );

  /** @param {string} path */
  const fileAt = (path) => trial.files.find((each) => each.path === path);
  /** @param {string} path */
  const textOf = (path) => unsaved.get(path)?.text ?? fileAt(path)?.text ?? "";
  const cards = () => state.game.cards.filter((each) => each.deck === deck.value);
  const side = () => (isOn(back) && !back.hidden ? "back" : "front");

  /** @param {Card | undefined} next */
  function look(next) {
    state.selected = next?.key ?? state.selected;
    refresh();
  }

  /** @param {number} by */
  function step(by) {
    const all = cards();
    look(all.at((all.findIndex((each) => each.key === state.selected) + by) % all.length));
  }

  const refresh = coalesced(async () => {
    const shown = cardOf(state.selected) ?? state.game.cards[0];
    if (!shown) return fill(notices, notice("info", "Add a card first, to see its template."));
    offer(
      deck,
      state.game.decks.map((each) => [each.id, each.title]),
    );
    deck.value = shown.deck;
    offer(
      card,
      cards().map((each) => [each.key, each.name]),
    );
    card.value = state.selected = shown.key;
    back.hidden = !deckOf(shown.deck)?.back;
    const texts = Object.fromEntries([...unsaved].map(([path, { text }]) => [path, text]));
    trial = await post("try-template", {
      key: shown.key,
      side: side(),
      unsaved: texts,
      width: pixelsFor(460),
    });
    const twins = trial.elements.filter(
      (part) =>
        part.file === chosen?.file && part.line === chosen.line && part.column === chosen.column,
    );
    if (trial.picture) chosen = twins[0];
    stage.show(trial);
    show();
  });

  function show() {
    offer(
      file,
      trial.files.map(({ path, name }) => [path, name + (unsaved.has(path) ? " •" : "")]),
    );
    offer(parts, [
      ["", "No element"],
      ...trial.elements.map(
        (part, index) =>
          /** @type {[string, string]} */ ([
            `${index}`,
            `${"\u00a0".repeat(part.depth)}${part.kind}, line ${part.line}`,
          ]),
      ),
    ]);
    const [shown, mine, part] = [
      fileAt(file.value),
      unsaved.get(file.value),
      trial.elements.find((each) => each === chosen),
    ];
    if (!shown) return;
    parts.value = part ? `${trial.elements.indexOf(part)}` : "";
    source.show(textOf(shown.path), shown.own);
    source.mark(
      part?.file === shown.path ? part : undefined,
      trial.findings.filter((each) => shown.path.endsWith(each.file)).map((each) => each.line),
    );
    stage.choose(part);
    inspector.show(part, trial, Boolean(part && fileAt(part.file)?.own));
    const clashes = mine && mine.base !== shown.base;
    revert.disabled = !mine;
    saveButton.disabled = !unsaved.size || Boolean(clashes);
    fill(
      notices,
      shown.copyable &&
        notice(
          "info",
          "This template is not the game's own.",
          button("Copy it into the game", () => copy(shown)),
        ),
      clashes &&
        notice(
          "warning",
          `${shown.name} has been changed elsewhere.`,
          button("Keep mine", () => keep(shown.path, { ...mine, base: shown.base }, "Keep my")),
          button("Take theirs", () => keep(shown.path, undefined, "Revert")),
          h("details", "theirs", h("summary", "", "Theirs"), h("pre", "", shown.text)),
        ),
    );
    fill(
      faults,
      trial.findings.map((finding) => findingRow(finding)),
    );
  }

  /** @param {Part | undefined} part @param {boolean} [reveals] */
  function choose(part, reveals = true) {
    chosen = part;
    file.value = part?.file ?? file.value;
    show();
    if (part && reveals) source.reveal(part);
  }

  /** @param {string} text @param {string} path @param {string} verb */
  function edit(text, path, verb) {
    const saved = fileAt(path);
    const base = unsaved.get(path)?.base ?? saved?.base ?? "";
    return keep(path, text === saved?.text ? undefined : { text, base }, verb);
  }

  /** A step that can be undone. @param {string} path @param {Unsaved | undefined} next @param {string} verb */
  function keep(path, next, verb) {
    const [before, key, isBack] = [unsaved.get(path), state.selected, isOn(back)];
    /** @param {Unsaved | undefined} version */
    const put = (version) => {
      if (version) unsaved.set(path, version);
      else unsaved.delete(path);
      return refresh();
    };
    /** @param {Unsaved | undefined} version */
    const returnTo = async (version) => {
      goTo(key, "templates");
      if (isOn(back) !== isBack) back.click();
      await put(version);
      file.value = path;
      show();
    };
    record({
      label: `${verb} ${fileAt(path)?.name}`,
      owner: path,
      typedIn: verb === "Type in" ? path : undefined,
      undo: () => returnTo(before),
      redo: () => returnTo(next),
    });
    return put(next);
  }

  /** @param {Part} part @param {object} how */
  function change({ file: path, line, column, kind }, how) {
    const done = changing.then(async () => {
      const request = { text: textOf(path), line, column, change: how };
      await edit((await post("change-element", request)).text, path, `Change the ${kind} in`);
    });
    changing = done.catch(() => {});
    return done;
  }

  /** @param {TemplateFile} original */
  async function copy({ path }) {
    await post("copy-template", { key: state.selected, side: side(), path });
    await catchUp();
  }

  async function save() {
    // Leaving a box of the panel is what enters its value.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    focused?.blur();
    focused?.focus();
    await changing;
    if (!unsaved.size) return;
    const texts = Object.fromEntries([...unsaved].map(([path, { text }]) => [path, text]));
    const bases = Object.fromEntries([...unsaved].map(([path, { base }]) => [path, base]));
    /** @type {Record<string, string>} */
    const saved = await post("save-templates", { texts, bases });
    for (const [path, base] of Object.entries(saved)) {
      // What was typed during the save stays, as an edit of the saved text.
      const text = textOf(path) || texts[path];
      Object.assign(fileAt(path) ?? {}, { text: texts[path], base });
      unsaved.delete(path);
      forgetEditsOf(path);
      if (text !== texts[path]) keep(path, { text, base }, "Type in");
    }
    toast(
      `Saved ${Object.keys(saved)
        .map((path) => fileAt(path)?.name ?? "a template")
        .join(", ")}`,
    );
    await catchUp();
    await refresh();
  }

  return { element, refresh, save, isDirty: () => unsaved.size > 0 };
}
