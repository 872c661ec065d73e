import { h } from "../dom.js";
import { along, moving, reordering, resizing, rotating } from "./gestures.js";
import { holds, isSame } from "./paths.js";
import { guidesOf } from "./snapping.js";

const MM = 72 / 25.4;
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
    this.#outline,
    this.#lines,
  );
  /** @type {Part[]} */
  #parts = [];
  #size = [1, 1];
  /** @type {Part | undefined} */
  #chosen;

  /**
   * @param {(part: Part) => void} onpick @param {import("./layers.js").Change} change
   * @param {(part: Part) => Layer | undefined} editable gives a part's layer, if that may be changed
   */
  constructor(onpick, change, editable) {
    this.onpick = onpick;
    this.change = change;
    this.editable = editable;
    this.element.onpointerdown = (event) => this.#press(event);
    this.element.onpointermove = (event) =>
      this.#frame(this.#hover, event.buttons ? undefined : this.#under(event)[0]);
    this.element.onpointerleave = () => this.#frame(this.#hover);
    this.element.onkeydown = (event) => this.#key(event);
  }

  /** A broken template leaves the last good picture. @param {Trial} trial */
  show({ picture, size, elements }) {
    this.#parts = elements.filter((part) => part.path);
    this.#picture.className = picture ? "" : "stale";
    if (!(picture && size)) return;
    [this.#picture.src, this.#size] = [picture, size];
    this.element.style.setProperty("--aspect", `${size[0] / size[1]}`);
  }

  /** @param {Layer | undefined} layer */
  choose(layer) {
    this.#chosen = this.#parts.find((part) => isSame(part, layer));
    this.#frame(this.#outline, this.#chosen);
    this.#outline.classList.toggle(
      "editable",
      Boolean(this.#chosen && this.editable(this.#chosen)),
    );
  }

  /** In points on the card. @param {MouseEvent} event */
  point(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top].map((length) => length * this.#pixel);
  }

  get #pixel() {
    return this.#size[0] / this.element.getBoundingClientRect().width;
  }

  /** @param {HTMLElement} element @param {{matrix: number[] | DOMMatrix, size: number[]}} [shape] */
  #frame(element, shape) {
    element.hidden = !shape;
    if (!shape) return;
    const { a, b, e, f } = Array.isArray(shape.matrix) ? new DOMMatrix(shape.matrix) : shape.matrix;
    const [left, top, width, height] = [
      e,
      f,
      ...shape.size.map((each) => each * Math.hypot(a, b)),
    ].map((length, index) => `${(length / this.#size[index % 2]) * 100}%`);
    Object.assign(element.style, { left, top, width, height, rotate: `${Math.atan2(b, a)}rad` });
  }

  /** The smallest first. @param {MouseEvent} event */
  #under(event) {
    const [x, y] = this.point(event);
    const hits = this.#parts.filter(({ matrix, size }) =>
      along(matrix, [x - matrix[4], y - matrix[5]]).every(
        (at, axis) => at >= -1 && at <= size[axis] + 1,
      ),
    );
    return hits.reverse().sort((a, b) => a.size[0] * a.size[1] - b.size[0] * b.size[1]);
  }

  /** What fills its group, as a badge's figure does, is dragged with that group. @param {Part[]} hits */
  #toDrag(hits) {
    const chosen = hits.find((part) => isSame(part, this.#chosen));
    const isFirm = chosen && (chosen.placed || this.editable(chosen)?.flows);
    if (chosen && isFirm && holds(chosen, hits[0])) return chosen;
    const own = hits.filter((part) => holds(part, hits[0]));
    return own.find((part) => part.placed || this.editable(part)?.flows) ?? hits[0];
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [arrow, part] = [ARROWS[event.key], this.#chosen];
    const layer = part && this.editable(part);
    if (!(layer && (arrow || event.key === "Delete"))) return;
    event.preventDefault();
    if (!arrow) return this.change(layer, "delete");
    const [step, still] = [arrow.map((sign) => sign * MM * 0.5), [0, 0]];
    const [move, grow] = event.shiftKey ? [still, step] : [along(part.parent_matrix, step), still];
    this.change(layer, "drag", { within: part.within, move, grow });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const handle = this.#handles.get(/** @type {HTMLDivElement} */ (event.target));
    const [hits, start] = [this.#under(event), this.point(event)];
    const part = handle ? this.#chosen : this.#toDrag(hits);
    const layer = part && this.editable(part);
    const others = this.#parts.filter((each) => part && !holds(part, each));
    const guides = guidesOf(
      this.#size,
      others.map((each) => each.box),
    );
    /** @type {import("./gestures.js").Effect | undefined} */
    let effect;
    const pressed = new AbortController();
    const { signal } = pressed;
    signal.onabort = () => this.#showLines([]);
    this.element.setPointerCapture(event.pointerId);
    /** @param {PointerEvent} move */
    const follow = (move) => {
      const isFar =
        Math.hypot(move.clientX - event.clientX, move.clientY - event.clientY) >= LEAST_DRAG;
      if (!(layer && (effect || isFar))) return;
      if (!effect) this.onpick(part);
      const gesture = handle ?? (layer.flows ? reordering : moving);
      const grip = { part, layer, start, parts: this.#parts, guides };
      effect = gesture(grip, this.point(move), move.altKey ? 0 : REACH * this.#pixel);
      this.#frame(this.#outline, effect);
      this.#showLines(effect.lines);
    };
    const release = () => {
      pressed.abort();
      if (layer && effect) return this.change(layer, effect.action, effect.how);
      // Each further click goes on to whatever lies beneath.
      const next = hits[hits.findIndex((each) => isSame(each, this.#chosen)) + 1];
      const isAgain = Math.hypot(start[0] - this.#lastClick[0], start[1] - this.#lastClick[1]) < 2;
      this.#lastClick = start;
      if (!handle && hits.length) this.onpick((isAgain && next) || hits[0]);
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointercancel", () => pressed.abort(), { signal });
    addEventListener("pointerup", release, { signal });
  }

  #lastClick = [-Infinity, 0];

  /** @param {(number | undefined)[]} places */
  #showLines(places) {
    this.#lines.forEach((line, axis) => {
      const at = places[axis];
      line.hidden = at === undefined;
      line.style[axis ? "top" : "left"] = `${((at ?? 0) / this.#size[axis]) * 100}%`;
    });
  }
}
