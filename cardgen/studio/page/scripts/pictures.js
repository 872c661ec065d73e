import { h } from "./dom.js";
import { unsavedTexts } from "./edits/templates.js";
import { address, post, request } from "./server.js";
import { state } from "./store.js";

const AT_ONCE = 3;

/** @type {Set<Picture>} */
const waiting = new Set();
let busy = 0;

async function pump() {
  if (busy >= AT_ONCE) return;
  busy += 1;
  try {
    while (waiting.size) {
      const all = [...waiting];
      const next = all.find((picture) => picture.isUrgent) ?? all[0];
      waiting.delete(next);
      if (next.element.isConnected) await next.load();
    }
  } finally {
    busy -= 1;
  }
}

/** @param {number} width in CSS pixels */
export const pixelsFor = (width) => Math.ceil((width * Math.max(devicePixelRatio, 1.5)) / 40) * 40;

/** @param {Card} card @param {number} width @param {Side} side */
export function previewQuery({ deck, key, values, unsaved }, width, side) {
  const named = unsaved === "new" && !values.name ? { ...values, name: "New card" } : values;
  return { deck, key, values: named, templates: unsavedTexts(), side, width: pixelsFor(width) };
}

/**
 * With all unsaved edits. A card with errors has no picture.
 * @param {Card} card @param {number} width @param {Side} side @param {boolean} [bleed]
 * @returns {Promise<{picture: string | null, findings: Finding[], art?: ArtWindow}>}
 */
export const previewOf = (card, width, side, bleed = false) =>
  post("preview", { ...previewQuery(card, width, side), bleed });

/** A side of a card, with its unsaved edits. It keeps the picture that it has until there is a different one. */
export class Picture {
  element = h("img", { alt: "", draggable: false });
  isUrgent = false;
  #stamp = "";
  #turn = 0;
  #content = "";
  /** @type {Record<string, string | number>} */
  #query = {};
  /** @type {(() => ReturnType<typeof previewOf>) | null} */
  #preview = null;

  /** @param {Card} card @param {number} width @param {Side} [side] @param {boolean} [bleed] */
  show(card, width, side = "front", bleed = false) {
    const content = JSON.stringify(card.fields);
    this.isUrgent = content !== this.#content;
    this.#content = content;
    this.#query = { key: card.key, side, width: pixelsFor(width), bleed: Number(bleed) };
    const isEdited = card.unsaved || Object.keys(unsavedTexts()).length > 0;
    this.#preview = isEdited ? () => previewOf(card, width, side, bleed) : null;
    waiting.add(this);
    queueMicrotask(pump);
    return this;
  }

  async load() {
    const turn = ++this.#turn;
    if (this.#preview) {
      const { picture } = await this.#preview();
      if (!picture || turn !== this.#turn) return;
      this.#stamp = this.element.dataset.stamp = "unsaved";
      this.element.src = picture;
      return;
    }
    const response = await request(address("picture", { ...this.#query, have: this.#stamp }));
    const [stamp, data] = [response.headers.get("X-Stamp"), await response.blob()];
    if (!stamp || turn !== this.#turn) return;
    this.#stamp = stamp;
    const url = URL.createObjectURL(data);
    this.element.src = url;
    this.element.dataset.stamp = stamp;
    this.element
      .decode()
      .catch(() => {})
      .then(() => URL.revokeObjectURL(url));
  }
}

/** A small picture, fetched when it scrolls into view. @param {Card} card @param {number} width @param {Side} [side] */
export function thumbnail(card, width, side = "front") {
  // A browser keeps one picture for an address, so each revision has its own.
  const query = {
    key: card.key,
    side,
    width: pixelsFor(width),
    bleed: 0,
    have: state.game.revision,
  };
  return h("img", {
    className: "thumbnail",
    loading: "lazy",
    alt: card.name,
    width,
    src: address("picture", query),
  });
}
