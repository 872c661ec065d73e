import { button, h, place } from "../dom.js";
import { changeCard } from "../edits/cards.js";
import { previewQuery } from "../pictures.js";
import { state } from "../store.js";
import { FIELD, MOST_ZOOM, moved, read, written, zoomed } from "./framing.js";
import { fetchLayers, paint } from "./layers.js";

// So that typing in the form does not wait for layers that it is about to outdate.
const PAUSE_BEFORE_LAYERS = 400;
const ZOOM_A_KEY = 1.1;
const ZOOM_A_PIXEL = 1.0015;
const PIXELS_A_LINE = 33;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": ZOOM_A_KEY, "=": ZOOM_A_KEY, "-": 1 / ZOOM_A_KEY };

/** Moves and zooms a card's art on its preview. It draws the card itself until the server has. */
export class Framer {
  #canvas = h("canvas", { hidden: true });
  #handle = h("div", {
    className: "art-window",
    hidden: true,
    tabIndex: 0,
    role: "application",
    ariaLabel: "Art window",
    title: "Drag or press the arrows to move the art. Scroll, or press + or −, to zoom.",
  });
  #slider = h("input", { type: "range", ariaLabel: "Art zoom", min: "0", max: "100" });
  #times = h("span", "muted");
  #reset = button("Reset", () => this.#resetArt(), { ariaLabel: "Reset the art" });
  /** These lie over the preview. */
  overlays = [this.#canvas, this.#handle];
  tools = h(
    "div",
    { className: "art-tools", hidden: true },
    h("div", "row", this.#slider, this.#times, this.#reset),
    h("p", "muted", "Drag the art to move it, and scroll over it to zoom."),
  );
  /** @type {{card: Card, art: ArtWindow, query: object, look: string} | null} */
  #shown = null;
  /** @type {{look: string, images?: import("./layers.js").Layers | null}} */
  #layers = { look: "" };
  /** Where the art is, while that is ahead of the preview. @type {Framing | null} */
  #draft = null;
  /** The field's value as it now stands. */
  #text = "";
  /** A drag or a slide that is no step yet. @type {{from: Framing, point?: number[]} | null} */
  #gesture = null;
  #timer = 0;

  /** @param {number} width of the preview */
  constructor(width) {
    this.width = width;
    const [handle, slider] = [this.#handle, this.#slider];
    handle.onpointerenter = handle.onfocus = slider.onfocus = () => this.#fetchLayers();
    handle.onpointerdown = (event) => this.#press(event);
    handle.onpointermove = (event) => this.#drag(event);
    handle.onpointerup = () => this.#release("Move");
    handle.onpointercancel = () => this.#cancel();
    handle.onkeydown = (event) => this.#steer(event);
    handle.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    slider.onpointerdown = () => this.#begin();
    slider.onpointerup = slider.onpointercancel = () => this.#release("Zoom");
    slider.oninput = () => {
      this.#zoomTo(MOST_ZOOM ** (Number(slider.value) / 100));
      if (!this.#gesture) this.#commit("Zoom", "art zoom");
    };
  }

  /** The card in hand, before its preview has come. @param {Card | undefined} card */
  follow(card) {
    const text = `${card?.values[FIELD] ?? ""}`;
    // An undo, or typing in the form.
    if (text !== this.#text)
      [this.#draft, this.#gesture] = [this.#shown && read(this.#shown.art, text), null];
    this.#text = text;
    if (card?.key !== this.#shown?.card.key) this.#shown = this.#draft = this.#gesture = null;
    this.#draw();
  }

  /** Its preview has come. @param {Card} card @param {Side} side @param {ArtWindow | undefined} art */
  show(card, side, art) {
    const { [FIELD]: text, ...values } = card.values;
    const isFixed = card.locked || card.locks?.[FIELD] || card.unsaved === "deleted";
    const query = previewQuery({ ...card, values }, this.width, side);
    const look = JSON.stringify([query, state.game.revision]);
    this.#shown = art && !isFixed ? { card, art, query, look } : null;
    if (!this.#gesture && (text ?? "") === this.#text) this.#draft = null;
    this.#draw();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fetchLayers(), PAUSE_BEFORE_LAYERS);
  }

  async #fetchLayers() {
    const shown = this.#shown;
    if (!shown || shown.look === this.#layers.look) return;
    this.#layers = { look: shown.look };
    const layers = this.#layers;
    layers.images = await fetchLayers(shown.query);
    this.#draw();
  }

  get #framing() {
    const art = this.#shown?.art;
    return this.#draft ?? art?.own ?? art?.usual ?? { focus: [0.5, 0.5], zoom: 1 };
  }

  #draw() {
    const [shown, { look, images }, { zoom }] = [this.#shown, this.#layers, this.#framing];
    const layers = look === shown?.look && images;
    this.#handle.hidden = this.tools.hidden = !shown;
    this.#canvas.hidden = !(layers && this.#draft);
    if (!shown) return;
    const { seen, card } = shown.art;
    const shares = seen.map((length, index) => (length / card[index % 2]) * 100);
    place(this.#handle, shares, "%");
    this.#handle.classList.toggle("held", Boolean(this.#gesture?.point));
    this.#slider.value = `${(100 * Math.log(zoom)) / Math.log(MOST_ZOOM)}`;
    this.#slider.ariaValueText = this.#times.textContent = `${zoom.toFixed(2)}×`;
    this.#reset.disabled = !this.#text;
    if (layers && this.#draft) paint(this.#canvas, layers, shown.art, this.#draft);
  }

  /** @param {(art: ArtWindow) => Framing} change */
  #change(change) {
    if (this.#shown) this.#draft = change(this.#shown.art);
    this.#fetchLayers();
    this.#draw();
  }

  /** @param {number} zoom @param {number[]} [point] */
  #zoomTo(zoom, point) {
    this.#change((art) => zoomed(art, this.#framing, zoom, point));
  }

  /** Changes of one `kind` that follow closely are one step. @param {string} verb @param {string} [kind] */
  #commit(verb, kind) {
    if (!(this.#shown && this.#draft)) return;
    const { card, art } = this.#shown;
    const text = written(art, this.#draft);
    if (text === this.#text) return;
    this.#text = text;
    changeCard(card.key, { [FIELD]: text }, `${verb} the art of ${card.name}`, kind);
  }

  #resetArt() {
    this.#change((art) => art.usual);
    this.#commit("Reset");
    this.#handle.focus();
  }

  /** In the window's own coordinates. @param {MouseEvent} event */
  #pointAt({ clientX, clientY }) {
    if (!this.#shown) return [0, 0];
    const [{ seen, matrix }, box] = [this.#shown.art, this.#handle.getBoundingClientRect()];
    const { x, y } = new DOMMatrix(matrix).inverse().transformPoint({
      x: seen[0] + ((clientX - box.x) / box.width) * seen[2],
      y: seen[1] + ((clientY - box.y) / box.height) * seen[3],
    });
    return [x, y];
  }

  /** @param {number[]} [point] */
  #begin(point) {
    this.#gesture = { from: this.#framing, point };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button || !event.isPrimary) return;
    this.#handle.setPointerCapture(event.pointerId);
    this.#begin(this.#pointAt(event));
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const { from, point } = this.#gesture ?? {};
    if (!(from && point && event.isPrimary)) return;
    const [x, y] = this.#pointAt(event);
    this.#change((art) => moved(art, from, [x - point[0], y - point[1]]));
  }

  /** @param {string} verb */
  #release(verb) {
    const from = this.#gesture?.from;
    this.#gesture = null;
    if (from && from !== this.#framing) this.#commit(verb);
    this.#draw();
  }

  #cancel() {
    const from = this.#gesture?.from;
    this.#gesture = null;
    if (from) this.#change(() => from);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    if (this.#gesture) return;
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1);
    this.#zoomTo(this.#framing.zoom / ZOOM_A_PIXEL ** pixels, this.#pointAt(event));
    this.#commit("Zoom", "art zoom");
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const { key, shiftKey } = event;
    if (key === "Escape") return this.#cancel();
    if (event.ctrlKey || event.metaKey || event.altKey || this.#gesture) return;
    if (key in ARROWS) {
      const [x, y] = ARROWS[key].map((way) => way * (shiftKey ? 10 : 2));
      this.#change((art) => {
        const by = new DOMMatrix(art.matrix).inverse().transformPoint({ x, y, w: 0 });
        return moved(art, this.#framing, [by.x, by.y]);
      });
      this.#commit("Move", "art arrows");
    } else if (key in ZOOMS) {
      this.#zoomTo(this.#framing.zoom * ZOOMS[key]);
      this.#commit("Zoom", "art zoom");
    } else if (key === "0") this.#resetArt();
    else return;
    event.preventDefault();
  }
}
