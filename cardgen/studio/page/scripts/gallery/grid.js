import { takeDrops } from "../art/drops.js";
import { dropOnCard, matchPictures } from "../art/matching.js";
import { fill, h, place, plural } from "../dom.js";
import { Picture } from "../pictures.js";
import { goTo, state } from "../store.js";

const GAP = 22;
const CAPTION = 28;
const HEADING = 52;
const POKER_WIDTH = 180;
// The bleed, and the safe zone's distance from the cut, in points.
const MARGIN = 9;
const UNSAVED = { changed: "Unsaved", new: "New, unsaved", deleted: "Deleted, unsaved" };

/** @typedef {{zoom: number, side: Side, bleed: boolean}} Look */
/** @typedef {{key: string, box: Box, deck: Deck, card?: Card, total?: number}} Cell */

/** A scrolling wall of cards, of which only those in view exist. */
export class Grid {
  /** Round the deck that a drop would go to. */
  #band = h("div", "band");
  #sheet = h("div", "sheet", this.#band);
  element = h("div", "wall", this.#sheet);
  /** @type {Cell[]} */
  #cells = [];
  /** @type {Map<string, {element: HTMLElement, picture?: Picture, isFresh?: boolean}>} */
  #tiles = new Map();
  /** @type {Look} */
  #look = { zoom: POKER_WIDTH, side: "front", bleed: false };
  /** @type {Card[]} */
  #cards = [];
  /** @type {Set<string>} */
  #flipped = new Set();
  /** @type {Map<string | null | undefined, Finding[]>} */
  #findings = new Map();

  constructor() {
    this.element.onscroll = () => this.#draw();
    this.element.onkeydown = (event) => this.#steer(event);
    takeDrops(this.element, (event) => this.#dropTarget(event));
    new ResizeObserver(
      () => this.element.clientWidth && this.show(this.#cards, this.#look),
    ).observe(this.element);
  }

  /** @param {Card[]} cards @param {Look} look */
  show(cards, look) {
    [this.#cards, this.#look, this.#cells] = [cards, look, []];
    this.#findings = Map.groupBy(
      state.checked?.findings.filter((f) => f.severity !== "note") ?? [],
      (f) => f.key,
    );
    const room = this.element.clientWidth - 2 * GAP;
    const byDeck = Map.groupBy(cards, (card) => card.deck);
    let y = 0;
    for (const deck of state.game.decks) {
      const own = byDeck.get(deck.id);
      if (!own) continue;
      const total = own.reduce((sum, card) => sum + card.count, 0);
      this.#cells.push({ key: deck.id, box: [GAP, y, room, HEADING], deck, total });
      const bleed = look.bleed ? 2 * MARGIN : 0;
      const wanted = look.zoom * Math.min(Math.max(deck.width / POKER_WIDTH, 0.5), 2.4);
      const columns = Math.max(Math.round((room + GAP) / (wanted + GAP)), 1);
      const width = Math.floor((room + GAP) / columns - GAP);
      const height = Math.round((width * (deck.height + bleed)) / (deck.width + bleed)) + CAPTION;
      y += HEADING;
      own.forEach((card, index) => {
        const [x, top] = [
          GAP + (index % columns) * (width + GAP),
          y + Math.floor(index / columns) * (height + GAP / 2),
        ];
        this.#cells.push({ key: card.key, box: [x, top, width, height], deck, card });
      });
      y += Math.ceil(own.length / columns) * (height + GAP / 2);
    }
    this.#sheet.style.height = `${y + GAP}px`;
    for (const tile of this.#tiles.values()) tile.isFresh = false;
    this.#draw();
  }

  #draw() {
    const { scrollTop, clientHeight } = this.element;
    const near = this.#cells.filter(
      ({ box }) => box[1] + box[3] > scrollTop - 200 && box[1] < scrollTop + clientHeight + 200,
    );
    const keys = new Set(near.map((cell) => cell.key));
    for (const [key, tile] of this.#tiles) {
      if (keys.has(key)) continue;
      tile.element.remove();
      this.#tiles.delete(key);
    }
    const inHand = keys.has(state.selected) ? state.selected : near.find((cell) => cell.card)?.key;
    for (const cell of near) {
      const tile = this.#tiles.get(cell.key) ?? this.#add(cell);
      if (cell.card) tile.element.tabIndex = cell.key === inHand ? 0 : -1;
      if (tile.isFresh) continue;
      tile.isFresh = true;
      place(tile.element, cell.box);
      if (cell.card && tile.picture) this.#dress(tile.element, tile.picture, cell.card, cell);
      else
        fill(tile.element, cell.deck.title, h("span", "muted", plural(cell.total ?? 0, "piece")));
    }
  }

  /** @param {Cell} cell */
  #add({ key, card }) {
    const element = card
      ? h("button", {
          className: "tile",
          onclick: () => goTo(key, "cards"),
          onfocus: () => Object.assign(state, { selected: key }),
        })
      : h("h2");
    const tile = { element, picture: card && new Picture(), isFresh: false };
    this.#sheet.append(element);
    this.#tiles.set(key, tile);
    return tile;
  }

  /** @param {HTMLElement} element @param {Picture} picture @param {Card} card @param {Cell} cell */
  #dress(element, picture, card, { deck, box }) {
    const { side, bleed } = this.#look;
    const isBack = deck.back && (side === "back") !== this.#flipped.has(card.key);
    const findings = this.#findings.get(card.key);
    const face = h(
      "span",
      `face ${deck.shape}`,
      picture.element,
      h("span", "cut"),
      h("span", "safe"),
    );
    const point = box[2] / (deck.width + (bleed ? 2 * MARGIN : 0));
    face.style.setProperty("--cut", `${bleed ? MARGIN * point : 0}px`);
    face.style.setProperty(
      "--safe",
      `${Math.min(MARGIN, deck.width / 8, deck.height / 8) * point}px`,
    );
    element.ariaLabel = card.name;
    fill(
      element,
      face,
      h(
        "span",
        "name",
        h("span", "", card.name),
        card.count !== 1 && h("span", "muted", `×${card.count}`),
      ),
      card.unsaved && h("span", "unsaved", UNSAVED[card.unsaved]),
      findings &&
        h(
          "span",
          { className: "count", title: findings.map((f) => f.message).join("\n") },
          findings.length,
        ),
    );
    picture.show(card, box[2], isBack ? "back" : "front", bleed);
  }

  /** The card under the pointer, or else the deck whose stretch of the wall it is in. @param {DragEvent} event @returns {import("../art/drops.js").Target | undefined} */
  #dropTarget({ target, clientY, dataTransfer }) {
    const tile = target instanceof Element && target.closest(".tile");
    const key = [...this.#tiles].find(([, { element }]) => element === tile)?.[0];
    const card = this.#cells.find((cell) => cell.key === key)?.card;
    if (card && tile instanceof HTMLElement && (dataTransfer?.items.length ?? 0) < 2)
      return { lit: tile, take: (dropped) => dropOnCard(card, dropped) };
    const y = clientY - this.#sheet.getBoundingClientRect().y;
    const cells = this.#cells;
    const deck = (cells.findLast((cell) => !cell.card && cell.box[1] <= y) ?? cells[0])?.deck;
    if (!deck) return;
    const own = cells.filter((cell) => cell.deck === deck).map((cell) => cell.box);
    const [top, last] = [own[0][1], own[own.length - 1]];
    place(this.#band, [GAP / 4, top + GAP / 4, own[0][2] + 1.5 * GAP, last[1] + last[3] - top]);
    return { lit: this.#band, take: ({ files }) => matchPictures(deck.id, files) };
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const cells = this.#cells.filter((cell) => cell.card);
    const index = cells.findIndex((cell) => cell.key === state.selected);
    if (index < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "f") {
      if (!this.#flipped.delete(state.selected)) this.#flipped.add(state.selected);
      return this.show(this.#cards, this.#look);
    }
    const [x, y] = cells[index].box;
    /** @param {Cell | undefined} first */
    const inRowOf = (first) => cells.findLast(({ box }) => box[1] === first?.box[1] && box[0] <= x);
    const next = {
      ArrowLeft: cells[index - 1],
      ArrowRight: cells[index + 1],
      ArrowUp: inRowOf(cells.findLast(({ box }) => box[1] < y)),
      ArrowDown: inRowOf(cells.find(({ box }) => box[1] > y)),
      Home: cells[0],
      End: cells.at(-1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    state.selected = next.key;
    const { scrollTop, clientHeight } = this.element;
    this.element.scrollTop = Math.min(
      Math.max(scrollTop, next.box[1] + next.box[3] - clientHeight + GAP),
      next.box[1] - HEADING,
    );
    this.#draw();
    this.#tiles.get(next.key)?.element.focus({ preventScroll: true });
  }
}
