import { fill, h } from "../dom.js";
import { MM, moving, reordering, resizing, rotating, shifting } from "./gestures.js";
import { holds } from "./paths.js";
import { contains, lineOf, partsAt } from "./picking.js";
import { guidesOf } from "./snapping.js";

// In pixels: how near a guide snaps, and how far a press must move to be a drag.
const [REACH, LEAST_DRAG] = [5, 3];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, import("./gestures.js").Gesture>} */
const HANDLES = {
  "top left": resizing([0, 0]),
  "top right": resizing([1, 0]),
  "bottom left": resizing([0, 1]),
  "bottom right": resizing([1, 1]),
  rotate: rotating,
};

/** The card, on which layers are picked, dragged, resized and rotated. */
export class Stage {
  #picture = h("img", { alt: "The card", draggable: false });
  #hover = h("div", { className: "hover", hidden: true });
  #handles = new Map(
    Object.entries(HANDLES).map(([name, gesture]) => [h("div", `handle ${name}`), gesture]),
  );
  #outline = h("div", { className: "outline", hidden: true }, [...this.#handles.keys()]);
  #others = h("div");
  #lines = ["down", "across"].map((way) => h("div", { className: `guide ${way}`, hidden: true }));
  element = h(
    "div",
    {
      className: "stage",
      tabIndex: 0,
      role: "application",
      ariaLabel: "The card. Arrow keys move the chosen layer; with Shift, they resize it.",
    },
    this.#picture,
    this.#hover,
    this.#others,
    this.#outline,
    this.#lines,
  );
  /** Each is where the last gesture left it, even before the card is drawn again. @type {Part[]} */
  #parts = [];
  #size = [1, 1];
  #isDragging = false;
  #lastClick = [-Infinity, 0];
  #bench;

  /** @param {import("./workbench.js").Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.element.onpointerdown = (event) => event.button || this.#press(event);
    this.element.onpointermove = (event) =>
      this.#frame(this.#hover, event.buttons ? undefined : this.#toDrag(this.point(event)));
    this.element.onpointerleave = () => this.#frame(this.#hover);
    this.element.onkeydown = (event) => this.#key(event);
  }

  /** A broken template leaves the last good picture. */
  show() {
    const { picture, size, elements } = this.#bench.trial;
    this.element.ariaBusy = `${this.#bench.pending > 0}`;
    if (!this.#bench.pending) this.#parts = elements.map((part) => ({ ...part }));
    this.#picture.className = picture ? "" : "stale";
    if (picture && size && picture !== this.#picture.src) {
      [this.#picture.src, this.#size] = [picture, size];
      this.element.style.setProperty("--aspect", `${size[0] / size[1]}`);
    }
    if (this.#isDragging) return;
    const held = this.#held();
    this.#showOutlines(held);
    const isSizable = held.length === 1 && !held[0].hugs && this.#bench.isEditable(held[0].file);
    this.#outline.classList.toggle("editable", isSizable);
  }

  /** In points on the card. @param {MouseEvent} event */
  point(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top].map((length) => length * this.#pixel);
  }

  /** What a click there means, and then all else that is there. @param {number[]} point */
  partsAt(point) {
    return partsAt(this.#parts, point, this.#size, this.#isChosen());
  }

  get #pixel() {
    return this.#size[0] / this.element.getBoundingClientRect().width;
  }

  /** @param {Layer} layer */
  #follow = (layer) => this.#bench.follow(layer);

  #isChosen() {
    /** @type {unknown[]} */
    const chosen = this.#bench.chosen;
    return (/** @type {Part} */ part) => chosen.includes(this.#follow(part.layer));
  }

  /** One part for each chosen layer that is in no other. @param {Part} [first] */
  #held(first) {
    const chosen = this.#parts.filter(this.#isChosen());
    const each = Map.groupBy(first ? [first, ...chosen] : chosen, (part) => part.layer);
    const parts = [...each.values()].map(([part]) => part);
    return parts.filter((part) => !parts.some((outer) => outer !== part && holds(outer, part)));
  }

  /** A chosen layer takes the drag, whatever lies over it. @param {number[]} point */
  #toDrag(point) {
    const chosen = this.#parts.filter(this.#isChosen());
    return chosen.find((part) => contains(part, point)) ?? this.partsAt(point)[0];
  }

  /** @param {import("./gestures.js").Shape[]} shapes */
  #showOutlines([first, ...rest]) {
    this.#frame(this.#outline, first);
    fill(
      this.#others,
      rest.map((shape) => this.#frame(h("div", "also"), shape)),
    );
  }

  /** @param {HTMLElement} element @param {import("./gestures.js").Shape} [shape] */
  #frame(element, shape) {
    element.hidden = !shape;
    if (!shape) return element;
    const [a, b, , , e, f] = shape.matrix;
    const lengths = [e, f, ...shape.size.map((each) => each * Math.hypot(a, b))];
    const [left, top, width, height] = lengths.map(
      (length, index) => `${(length / this.#size[index % 2]) * 100}%`,
    );
    Object.assign(element.style, { left, top, width, height, rotate: `${Math.atan2(b, a)}rad` });
    return element;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [arrow, held, bench] = [ARROWS[event.key], this.#held(), this.#bench];
    if (event.key === "Escape") return bench.choose([]);
    const [layer] = bench.chosen;
    if (!(layer && bench.isEditable(layer.file) && (arrow || event.key === "Delete"))) return;
    event.preventDefault();
    if (!arrow) return bench.changeChosen("delete");
    const step = arrow.map((sign) => sign * MM * 0.5);
    if (!held.length) return;
    if (!event.shiftKey) bench.change(held[0].layer, "shift", shifting(held, step, this.#follow));
    else if (!held[0].hugs) bench.change(held[0].layer, "resize", { move: [0, 0], grow: step });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const handle = this.#handles.get(/** @type {HTMLDivElement} */ (event.target));
    const [start, parts, bench] = [this.point(event), this.#parts, this.#bench];
    const part = handle ? this.#held()[0] : this.#toDrag(start);
    const isChosen = part && this.#isChosen()(part);
    const held = isChosen ? this.#held(part) : [part];
    const still = parts.filter((each) => !lineOf(each, parts).some((own) => held.includes(own)));
    const boxes = still.filter((each) => each.ink).map((each) => each.box);
    const guides = guidesOf(this.#size, boxes);
    const grip = { part: held[0], held, start, parts, guides, follow: this.#follow };
    /** @type {import("./gestures.js").Effect | undefined} */
    let effect;
    const pressed = new AbortController();
    const { signal } = pressed;
    signal.onabort = () => {
      this.#isDragging = false;
      this.#showLines([]);
    };
    this.element.setPointerCapture(event.pointerId);
    /** @param {PointerEvent} move */
    const follow = (move) => {
      const isFar =
        Math.hypot(move.clientX - event.clientX, move.clientY - event.clientY) >= LEAST_DRAG;
      if (!(part && bench.isEditable(part.file) && (effect || isFar))) return;
      if (!(effect || isChosen)) bench.choose([part.layer]);
      this.#isDragging = true;
      const reorders = (move.ctrlKey || move.metaKey) && held.length === 1 && part.layer.flows;
      const gesture = handle ?? (reorders ? reordering : moving);
      effect = gesture(grip, this.point(move), move.altKey ? 0 : REACH * this.#pixel);
      this.#showOutlines(effect.shapes);
      this.#showLines(effect.lines);
    };
    /** @param {PointerEvent} end */
    const release = (end) => {
      follow(end);
      pressed.abort();
      if (effect) this.#finish(held, effect);
      else if (!handle) this.#click(start, event.shiftKey);
    };
    const cancel = () => {
      pressed.abort();
      this.show();
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", cancel, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), { signal });
  }

  /** @param {Part[]} held @param {import("./gestures.js").Effect} effect */
  #finish(held, { action, how, shapes }) {
    this.#bench.change(held[0].layer, action, how);
    for (const [index, shape] of shapes.entries()) {
      const layer = this.#follow(held[index].layer);
      const own = this.#parts.filter((part) => this.#follow(part.layer) === layer);
      Object.assign(own.includes(held[index]) ? held[index] : (own[0] ?? {}), shape);
    }
    this.#lastClick = [-Infinity, 0];
    this.show();
  }

  /** Each further click goes into a group, and then on to what lies beneath. @param {number[]} point @param {boolean} adds */
  #click(point, adds) {
    const isAgain = Math.hypot(point[0] - this.#lastClick[0], point[1] - this.#lastClick[1]) < 2;
    const [hits, isChosen] = [this.partsAt(point), this.#isChosen()];
    const all = isAgain ? partsAt(this.#parts, point, this.#size, () => false) : hits;
    const isInside = hits[1] && lineOf(hits[1], this.#parts).includes(hits[0]);
    const goesOn = !adds && (isAgain || (isInside && isChosen(hits[0])));
    const later = goesOn ? all.slice(all.findIndex(isChosen) + 1) : [];
    const part = later.find((each) => !isChosen(each)) ?? (goesOn ? all : hits)[0];
    const layer = part && this.#follow(part.layer);
    this.#lastClick = point;
    if (layer && adds) this.#bench.toggle(layer);
    else if (!adds) this.#bench.choose(layer ? [layer] : []);
  }

  /** @param {(number | undefined)[]} places */
  #showLines(places) {
    this.#lines.forEach((line, axis) => {
      const at = places[axis];
      line.hidden = at === undefined;
      line.style[axis ? "top" : "left"] = `${((at ?? 0) / this.#size[axis]) * 100}%`;
    });
  }
}
