import { button, fill, h, same, select, signButton, titled } from "../dom.js";
import { isShown } from "./advice.js";
import { addLayer, addPicture } from "./art.js";
import { areSiblings, beside } from "./paths.js";

/** The list of a template's layers, in the order in which they are drawn. */
export class Layers {
  #list = h("div", {
    className: "layers",
    role: "listbox",
    ariaLabel: "Layers",
    ariaMultiSelectable: "true",
    tabIndex: 0,
  });
  // The tools and rows stay as long as they can, since a press on one that is replaced is lost.
  #tools = {
    earlier: signButton("↑", "Move earlier", () => this.#step(-1)),
    later: signButton("↓", "Move later", () => this.#step(2)),
    duplicate: signButton("⧉", "Duplicate layer", () => this.#act("duplicate")),
    remove: signButton("×", "Delete layer", () => this.#bench.changeChosen("delete")),
    group: button("Group", () => this.#bench.changeChosen("group")),
    ungroup: button("Ungroup", () => this.#act("ungroup")),
  };
  /** @type {HTMLElement[]} */
  #rows = [];
  /** @type {unknown} */
  #drawn;
  /** @type {Layer | undefined} */
  #dragged;
  #add;
  #bench;

  /** @param {import("./workbench.js").Workbench} bench @param {string[]} additions */
  constructor(bench, additions) {
    this.#bench = bench;
    this.#add = select("Add", [["", "Add…"], ...additions], (what) => {
      this.#add.value = "";
      return what === "Picture" ? addPicture(bench) : addLayer(bench, what);
    });
    // Until the first trial, there is no file to add to.
    this.#add.disabled = true;
    const tools = h("div", "row", Object.values(this.#tools));
    this.element = h("fieldset", "layer-panel", this.#add, this.#list, tools);
    this.#list.onkeydown = (event) => {
      const [step, layers] = [{ ArrowUp: -1, ArrowDown: 1 }[event.key], this.#layers];
      const next = step && layers[layers.indexOf(bench.chosen[0]) + step];
      if (next) bench.choose([next]);
      else if (event.key === "Delete" && !this.#add.disabled) bench.changeChosen("delete");
      else return;
      event.preventDefault();
    };
  }

  get #layers() {
    return this.#bench.trial.layers.filter((layer) => layer.file === this.#bench.file);
  }

  show() {
    const [{ trial, chosen, file }, layers] = [this.#bench, this.#layers];
    const isEditable = this.#bench.isEditable(file);
    const facts = layers.map(({ path, name, values }) => [file, path, name, values.if, values.for]);
    if (!same(facts, this.#drawn)) {
      [this.#drawn, this.#rows] = [facts, layers.map((layer) => this.#row(layer))];
      fill(
        this.#list,
        layers.flatMap((layer, index) => [captionFor(layer), this.#rows[index]]),
      );
    }
    for (const [index, layer] of layers.entries()) {
      const [row, isSeen] = [this.#rows[index], !trial.picture || isShown(layer, trial)];
      const isNewlyChosen = chosen.at(-1) === layer && row.ariaSelected !== "true";
      row.className = isSeen ? "layer" : "layer muted";
      row.title = isSeen ? layer.name : "It does not show on this card.";
      Object.assign(row, { ariaSelected: `${chosen.includes(layer)}`, draggable: isEditable });
      this.#listen(row, layer);
      if (isNewlyChosen) this.#reveal(row);
    }
    this.#add.disabled = !isEditable;
    this.#showTools(isEditable ? chosen.filter((layer) => layer.file === file) : []);
  }

  /** Only the list scrolls. On a phone, the card would leave the screen. @param {HTMLElement} row */
  #reveal(row) {
    const [own, list] = [row.getBoundingClientRect(), this.#list.getBoundingClientRect()];
    this.#list.scrollTop += Math.max(own.bottom - list.bottom, 0) + Math.min(own.top - list.top, 0);
  }

  /** @param {Layer[]} chosen */
  #showTools(chosen) {
    const [{ earlier, later, duplicate, remove, group, ungroup }, [layer]] = [this.#tools, chosen];
    const siblings = layer ? this.#layers.filter((each) => areSiblings(each, layer)) : [];
    const isOne = chosen.length === 1;
    earlier.disabled = !isOne || layer === siblings[0];
    later.disabled = !isOne || layer === siblings.at(-1);
    [duplicate.disabled, remove.disabled] = [!isOne, !layer];
    const areAlike = chosen.every((each) => siblings.includes(each) && each.flows === layer.flows);
    group.disabled = !(layer && areAlike);
    group.title = areAlike
      ? "Shift-click to choose several"
      : "Only layers that lie side by side in one group can be grouped.";
    group.hidden = isOne && ["box", "row", "column"].includes(layer.kind);
    ungroup.hidden = !group.hidden;
    ungroup.title = layer?.stays_grouped ?? "";
    ungroup.disabled = Boolean(ungroup.title);
  }

  /** @param {string} action */
  #act(action) {
    this.#bench.change(this.#bench.chosen[0], action);
  }

  /** @param {number} by */
  #step(by) {
    const [layer] = this.#bench.chosen;
    this.#reorder(layer, layer, ({ path }) => {
      const count = this.#layers.filter((each) => areSiblings(each, { ...layer, path })).length;
      return [...path.slice(0, -1), Math.min(Math.max(Number(path.at(-1)) + by, 0), count)];
    });
  }

  /** @param {Layer} layer @param {Layer} neighbour @param {(neighbour: Layer) => Path} placeBy */
  #reorder(layer, neighbour, placeBy) {
    this.#bench.change(layer, "reorder", () => {
      const now = this.#bench.follow(neighbour);
      return now && { to: placeBy(now) };
    });
  }

  /** @param {Layer} layer */
  #row({ name, values, path }) {
    const tags = ["if", "for"].map(
      (key) => values[key] && h("span", { className: "tag", title: values[key] }, key),
    );
    const row = h("div", { role: "option", ariaLabel: name }, h("span", "", name), tags);
    row.style.setProperty("--depth", `${path.filter((s) => typeof s === "number").length - 1}`);
    return row;
  }

  /** @param {HTMLElement} row @param {Layer} layer */
  #listen(row, layer) {
    row.onclick = ({ shiftKey, ctrlKey, metaKey }) =>
      shiftKey || ctrlKey || metaKey ? this.#bench.toggle(layer) : this.#bench.choose([layer]);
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
      const isOpen = layer.holder && (layer.kind !== "use" || this.#holdsLayers(layer));
      const share = (event.clientY - top) / height;
      row.dataset.drop = share < 0.4 ? "before" : isOpen ? "into" : "after";
    };
    row.ondragleave = () => delete row.dataset.drop;
    row.ondrop = (event) => {
      event.preventDefault();
      const { drop } = row.dataset;
      delete row.dataset.drop;
      if (!this.#dragged) return;
      this.#reorder(this.#dragged, layer, ({ path, holder }) =>
        drop === "into" ? [...path, holder, 0] : beside(path, Number(drop === "after")),
      );
    };
  }

  /** A component that holds none may have no slot, and then would not draw one. @param {Layer} layer */
  #holdsLayers(layer) {
    return this.#layers.some(({ path }) => same(path.slice(0, -2), layer.path));
  }
}

/** Above the first layer of a slot or a component. @param {Layer} layer */
function captionFor({ path }) {
  const isFirst = path.findIndex((step) => typeof step === "number") === path.length - 1;
  if (path[0] === "draw" || !isFirst || path.at(-1) !== 0) return false;
  return h("p", "caption", `${titled(`${path[1]}`)}, a ${`${path[0]}`.slice(0, -1)}`);
}
