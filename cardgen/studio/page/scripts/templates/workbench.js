// The template in hand: its last trial, the chosen layers, and the changes to them.
import { same, titled } from "../dom.js";
import { cardEditOf, changeCards, shownCard } from "../edits/cards.js";
import { saved, saveEdits } from "../edits/saving.js";
import { templateEditOf, templateEdits, unsavedTexts } from "../edits/templates.js";
import { makeEdits, settleEdits } from "../edits/unsaved.js";
import { ask, toast } from "../notices.js";
import { pixelsFor } from "../pictures.js";
import { coalesced, inTurns, post } from "../server.js";
import { cardOf, catchUp, goTo, state } from "../store.js";
import { isSame } from "./paths.js";
import { Succession } from "./succession.js";

/** @type {Record<string, string>} */
const VERBS = {
  set: "Change",
  shift: "Move",
  font: "Change the font of",
  lift: "Bring forward",
  background: "Make a background of",
  color_by: "Colour",
  recolor: "Colour",
};
/** The layer that these give is not the one that they were done to. */
const MAKING = ["add", "duplicate", "group", "ungroup"];

/** @param {Layer} layer */
const pathOf = (layer) => layer.path;

/**
 * The action's arguments. If they name other layers, a function that gives them when its turn
 * comes, or nothing if it can no longer be done.
 * @typedef {object | (() => object | undefined)} How
 */

/**
 * Trials, changes and saves take turns, in the order in which they were asked for. A change is made
 * to the layer that the user saw, wherever that has gone since, in a trial of the very text.
 */
export class Workbench {
  /** @type {Trial} */
  trial = {
    ...{ picture: null, size: null, card: null, shades: {}, labels: {} },
    ...{ findings: [], files: [], elements: [], layers: [] },
    ...{ styles: [], names: [], fonts: [], colors: [], decks: [] },
  };
  /** The path of the file whose layers and text are on show. */
  file = "";
  /** How many changes have not yet been drawn. */
  pending = 0;
  /** @type {Layer[]} */
  #chosen = [];
  /** How often the user has chosen. */
  #choices = 0;
  #succession = new Succession();
  /** The path of each file's copy. @type {Map<string, string>} */
  #copies = new Map();
  /** The keys of the cards that have been changed here. @type {Set<string>} */
  #cards = new Set();
  /** What the trial was asked for. */
  #asked = { key: "", side: "front", unsaved: {} };
  #turns = inTurns();
  /** The queue handles its own promises, so a refusal is shown only through a new one. @param {() => Promise<unknown>} work */
  #inTurn = async (work) => await this.#turns(work);

  /** @param {import("./sitter.js").Sitter} sitter @param {() => void} show @param {() => void} showPending */
  constructor(sitter, show, showPending) {
    this.showPending = showPending;
    this.sitter = sitter;
    this.show = show;
  }

  refresh = coalesced(() =>
    this.#inTurn(async () => {
      const card = this.sitter.refresh();
      if (card) await this.#tryOut(card.key, this.sitter.side);
      this.show();
    }),
  );

  /** @param {string} path */
  fileAt = (path) => this.trial.files.find((each) => each.path === path);
  /** @param {string} path */
  nameOf = (path) => this.fileAt(path)?.name ?? path.split(/[\\/]/).at(-1);
  /** @param {string} path */
  textOf = (path) => templateEditOf(path)?.text ?? this.fileAt(path)?.text ?? "";
  /** One that is not the game's own is copied at its first change. @param {string} path */
  isEditable = (path) => Boolean(this.fileAt(path)?.own || this.fileAt(path)?.copy);
  /** @param {import("./paths.js").Place | undefined} place */
  layerAt = (place) => this.trial.layers.find((layer) => isSame(layer, place));

  /** The layer of this trial that one of an earlier trial has become. @param {Target} layer */
  follow(layer) {
    const last = this.#succession.last(layer);
    return this.trial.layers.find((each) => each === last);
  }

  /** All in one file. The panel shows the first. */
  get chosen() {
    return this.#chosen.flatMap((layer) => this.follow(layer) ?? []);
  }

  /** @param {Layer[]} layers */
  choose(layers) {
    this.#chosen = layers;
    this.#choices += 1;
    this.file = this.chosen[0]?.file ?? this.file;
    this.show();
  }

  /** Add it to the chosen layers, or take it from them. @param {Layer} layer */
  toggle(layer) {
    const rest = this.chosen.filter((each) => each !== layer && each.file === layer.file);
    this.choose(this.chosen.includes(layer) ? rest : [...rest, layer]);
  }

  /** @param {string} [key] @param {string} [side] */
  async #tryOut(key = this.#asked.key, side = this.#asked.side) {
    await saved();
    const edits = templateEdits();
    const asked = { key: cardOf(key) ? key : state.selected, side, unsaved: unsavedTexts() };
    const values = (cardEditOf(asked.key) && shownCard(asked.key)?.values) || {};
    /** @type {Trial} */
    const trial = await post("try-template", { ...asked, values, width: pixelsFor(460) });
    await saved();
    // After a save or an undo meanwhile, its files may be older than what was saved.
    if (edits.some(([path, { base }]) => templateEditOf(path)?.base !== base))
      return void (await this.#tryOut(key, side));
    this.#succession.advance(trial.layers);
    [this.trial, this.#asked] = [trial, asked];
    this.#chosen = this.#chosen.map((layer) => this.#succession.last(layer));
    for (const part of trial.elements) part.layer = /** @type {Layer} */ (this.layerAt(part));
    if (!this.fileAt(this.file)) this.file = this.#firstThatDraws();
  }

  #firstThatDraws() {
    const { files, layers } = this.trial;
    return (layers.find(({ path }) => path[0] === "draw")?.file ?? files[0]?.path) || "";
  }

  /** @param {Target} target @param {string} action @param {How} [how] */
  change(target, action, how = {}) {
    const choices = this.#choices;
    this.pending += 1;
    this.showPending();
    return this.#inTurn(async () => {
      try {
        if (!(await this.#makeOwn(target.file))) return;
        while (!(await this.#tryToChange(target, action, how, choices)));
      } finally {
        this.pending -= 1;
        this.show();
      }
    });
  }

  /** For an action that takes several layers. @param {string} action */
  changeChosen(action) {
    const [layer, ...rest] = this.chosen;
    const others = () => ({ others: rest.flatMap((each) => this.follow(each) ?? []).map(pathOf) });
    return layer && this.change(layer, action, others);
  }

  /**
   * False if the text changed while the server worked on it.
   * @param {Target} target @param {string} action @param {How} how @param {number} choices
   */
  async #tryToChange(target, action, how, choices) {
    while (!same(this.#asked.unsaved, unsavedTexts())) await this.#tryOut();
    const layer = target.path.length ? this.follow(target) : undefined;
    const file = layer?.file ?? this.#ownPath(target.file);
    const given = typeof how === "function" ? how() : how;
    if (!given || (target.path.length && !layer)) {
      if (action !== "delete") toast(`${titled(target.name)} is no longer there.`, true);
      return true;
    }
    const [text, here] = [
      this.textOf(file),
      this.trial.layers.filter((each) => each.file === file),
    ];
    const around = here.map((each) => [each.path, each.around]);
    const request = { text, path: layer?.path ?? [], action, how: given, around };
    const answer = await post("change-layer", request);
    if (text !== this.textOf(file)) return false;

    const [result, isMade] = [{ file, path: answer.path }, MAKING.includes(action)];
    if (layer && !isMade) this.#succession.expected.set(layer, action === "delete" ? null : result);
    // A copy may be just like its original.
    if (layer && action === "duplicate") this.#succession.expected.set(layer, layer);
    const label = `${VERBS[action] ?? titled(action)} ${target.name}`;
    this.#record(file, answer.text, { label, show: this.#returnHere(file, result) });
    await this.#tryOut();
    // Another layer may have been picked meanwhile.
    const made = isMade && choices === this.#choices && this.layerAt(result);
    if (made) this.#chosen = [made];
    return true;
  }

  /** @param {string} path */
  #ownPath = (path) => (this.fileAt(path) ? path : (this.#copies.get(path) ?? path));

  /** @param {string} path */
  copy = (path) => this.#inTurn(() => this.#makeOwn(path).finally(this.show));

  /** Whether the file, or a copy that takes its place, may now be changed. @param {string} path */
  async #makeOwn(path) {
    const file = this.fileAt(this.#ownPath(path));
    if (!file?.copy) return Boolean(file?.own);
    const { copy, caution, name } = file;
    if (caution && (await ask(`Copy ${name}?`, caution, ["Copy it", "Cancel"])) !== "Copy it")
      return false;
    await post("copy-template", { key: this.#asked.key, side: this.#asked.side, path });
    await catchUp();
    for (const layer of this.trial.layers.filter((each) => each.file === path))
      this.#succession.expected.set(layer, { file: copy, path: layer.path });
    this.#copies.set(path, copy);
    if (this.file === path) this.file = copy;
    await this.#tryOut();
    toast(`Copied ${name} into your folder, as ${this.nameOf(copy)}.`);
    return true;
  }

  /** An undo comes back to this card, side and file. @param {string} path @param {import("./paths.js").Place} [next] */
  #returnHere(path, next = this.chosen[0]) {
    const [key, side, before] = [state.selected, this.sitter.side, this.chosen[0]];
    return async (/** @type {boolean} */ isUndone) => {
      goTo(key, "templates");
      this.sitter.side = side;
      await this.refresh();
      const layer = this.layerAt(isUndone ? before : next);
      [this.#chosen, this.file] = [layer ? [layer] : [], this.fileAt(path) ? path : this.file];
      this.show();
    };
  }

  /** @param {string} path @param {string} text @param {import("../edits/unsaved.js").Step} step */
  #record(path, text, step) {
    const file = this.fileAt(path);
    const base = templateEditOf(path)?.base ?? file?.base ?? "";
    if (text !== this.textOf(path))
      makeEdits([[path, text === file?.text ? undefined : { text, base }]], step);
  }

  /** @param {string} path @param {string} text */
  type(path, text) {
    const label = `Type in ${this.nameOf(path)}`;
    this.#record(path, text, { label, typedIn: path, show: this.#returnHere(path) });
    this.showPending();
    return this.refresh();
  }

  /** @param {string} path @param {import("../edits/unsaved.js").TemplateEdit | undefined} next @param {string} verb */
  settle(path, next, verb) {
    makeEdits([[path, next]], {
      label: `${verb} ${this.nameOf(path)}`,
      show: this.#returnHere(path),
    });
    return this.refresh();
  }

  /** For the card in hand alone. It is saved with the templates. @param {Field} field @param {string} value */
  giveToCard(field, value) {
    const { key } = this.#asked;
    const label = `Change the ${field.label} of ${cardOf(key)?.name}`;
    this.#cards.add(key);
    changeCards([[key, { [field.name]: value }]], { label, show: this.#returnHere(this.file) });
    this.showPending();
    return this.refresh();
  }

  get isDirty() {
    return templateEdits().length > 0 || [...this.#cards].some(cardEditOf);
  }

  save = () =>
    this.#inTurn(async () => {
      const sent = templateEdits();
      const names = await saveEdits((id, edit) => "text" in edit || this.#cards.has(id));
      if (!names.length) return;
      for (const [path, { text }] of sent) Object.assign(this.fileAt(path) ?? {}, { text });
      toast(`Saved ${names.join(", ")}`);
      await this.#tryOut();
      // What was typed before this trial came began from the file as it has just been saved.
      for (const [path, { text }] of sent) {
        const [mine, file] = [templateEditOf(path), this.fileAt(path)];
        if (mine && file?.text === text && mine.base !== file.base)
          settleEdits([[path, { ...mine, base: file.base }]]);
      }
      this.show();
    });
}
