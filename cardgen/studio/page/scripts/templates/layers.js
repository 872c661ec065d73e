import { button, fill, h, offer, select, signButton, titled } from "../dom.js";
import { areSiblings, beside, isSame } from "./paths.js";

/** @typedef {(layer: Layer, action: string, how?: object) => unknown} Change */

/** The list of a template's layers, in the order in which they are drawn. */
export class Layers {
  #list = h("div", {
    className: "layers",
    role: "listbox",
    ariaLabel: "Layers",
    ariaMultiSelectable: "true",
  });
  #tools = h("div", "row");
  #add;
  /** @type {Layer[]} */
  #layers = [];
  /** Those that are chosen with Shift or Ctrl, besides the one. @type {Layer[]} */
  #others = [];
  /** @type {Layer | undefined} */
  #chosen;
  /** @type {Layer | undefined} */
  #dragged;

  /** @param {(layer: Layer) => void} onpick @param {Change} change @param {(what: string) => unknown} add */
  constructor(onpick, change, add) {
    this.onpick = onpick;
    this.change = change;
    this.#add = select("Add", [], (what) => {
      this.#add.value = "";
      add(what);
    });
    this.element = h("fieldset", "layer-panel", this.#add, this.#list, this.#tools);
    this.#list.onkeydown = (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      const next =
        step && this.#layers[this.#layers.indexOf(/** @type {Layer} */ (this.#chosen)) + step];
      if (next) onpick(next);
      else if (event.key === "Delete" && !this.#add.disabled) this.#act("delete");
      else return;
      event.preventDefault();
    };
    this.#list.tabIndex = 0;
  }

  /** @param {string[]} additions */
  offer(additions) {
    offer(this.#add, [["", "Add…"], ...additions]);
  }

  /** @param {Layer[]} layers @param {Part[]} drawn @param {Layer | undefined} chosen @param {boolean} isEditable */
  show(layers, drawn, chosen, isEditable) {
    const kept = isSame(chosen, this.#chosen) ? this.#others : [];
    this.#others = layers.filter((layer) => kept.some((other) => isSame(layer, other)));
    [this.#layers, this.#chosen, this.#add.disabled] = [layers, chosen, !isEditable];
    fill(
      this.#list,
      layers.flatMap((layer) => [
        layer.path[0] !== "draw" &&
          layer.path.findIndex((step) => typeof step === "number") === layer.path.length - 1 &&
          layer.path.at(-1) === 0 &&
          h("p", "caption", `${titled(`${layer.path[1]}`)}, a ${`${layer.path[0]}`.slice(0, -1)}`),
        this.#row(
          layer,
          drawn.some((part) => isSame(part, layer)),
          isEditable,
        ),
      ]),
    );
    this.#list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    this.#showTools(isEditable ? chosen : undefined);
  }

  /** @param {Layer | undefined} layer */
  #showTools(layer) {
    const index = Number(layer?.path.at(-1));
    const count = layer ? this.#layers.filter((each) => areSiblings(each, layer)).length : 0;
    /** @param {number} by */
    const move = (by) => () => layer && this.change(layer, "move", { to: beside(layer.path, by) });
    /** @type {[HTMLButtonElement, unknown][]} */
    const tools = [
      [signButton("↑", "Move earlier", move(-1)), index > 0],
      [signButton("↓", "Move later", move(2)), index < count - 1],
      [signButton("⧉", "Duplicate layer", () => layer && this.change(layer, "duplicate")), layer],
      [signButton("×", "Delete layer", () => this.#act("delete")), layer],
      layer?.holder && !this.#others.length
        ? [button("Ungroup", () => this.change(layer, "ungroup")), layer]
        : [
            button("Group", () => this.#act("group"), { title: "Shift-click to choose several" }),
            layer,
          ],
    ];
    fill(
      this.#tools,
      tools.map(([tool, isOn]) => Object.assign(tool, { disabled: !isOn })),
    );
  }

  /** @param {string} action */
  #act(action) {
    const others = this.#others.splice(0).map((layer) => layer.path);
    if (this.#chosen) this.change(this.#chosen, action, { others });
  }

  /** @param {Layer} layer @param {boolean} isDrawn @param {boolean} isEditable */
  #row(layer, isDrawn, isEditable) {
    const isPassing = ["use", "slot"].includes(layer.kind);
    const row = h(
      "div",
      {
        className: isDrawn || isPassing ? "layer" : "layer muted",
        role: "option",
        ariaLabel: layer.name,
        ariaSelected: `${layer === this.#chosen || this.#others.includes(layer)}`,
        title: isDrawn || isPassing ? layer.name : "It does not show on this card.",
        draggable: isEditable,
      },
      h("span", "", layer.name),
      ["if", "for"].map(
        (key) =>
          layer.values[key] && h("span", { className: "tag", title: layer.values[key] }, key),
      ),
    );
    row.style.setProperty(
      "--depth",
      `${layer.path.filter((s) => typeof s === "number").length - 1}`,
    );
    row.onclick = (event) => {
      const isAdded = (event.shiftKey || event.ctrlKey || event.metaKey) && layer !== this.#chosen;
      if (!(isAdded && this.#chosen)) {
        this.#others = [];
        return this.onpick(layer);
      }
      const rest = this.#others.filter((other) => other !== layer);
      this.#others = rest.length < this.#others.length ? rest : [...rest, layer];
      this.onpick(this.#chosen);
    };
    row.ondragstart = (event) => {
      event.dataTransfer?.setData("text/plain", layer.name);
      this.#dragged = layer;
    };
    row.ondragend = () => {
      this.#dragged = undefined;
    };
    row.ondragover = (event) => {
      if (!this.#dragged) return;
      event.preventDefault();
      const { top, height } = row.getBoundingClientRect();
      const share = (event.clientY - top) / height;
      row.dataset.drop = share < 0.4 ? "before" : layer.holder ? "into" : "after";
    };
    row.ondragleave = () => delete row.dataset.drop;
    row.ondrop = (event) => {
      event.preventDefault();
      const { drop } = row.dataset;
      const to =
        drop === "into"
          ? [...layer.path, layer.holder, 0]
          : beside(layer.path, Number(drop === "after"));
      delete row.dataset.drop;
      if (this.#dragged) this.change(this.#dragged, "move", { to });
    };
    return row;
  }
}
