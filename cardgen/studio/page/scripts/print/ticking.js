import { button, h, plural } from "../dom.js";
import { matches, wordsOf } from "../gallery/search.js";
import { thumbnail } from "../pictures.js";
import { memory, state } from "../store.js";
import { cardGrid } from "./card-grid.js";

/** A card of which the game has no copies prints once. @param {Card} card */
const copiesOf = (card) => card.count || 1;

/** The cards to print, chosen by hand. @param {() => void} onchange */
export function tickingPanel(onchange) {
  /** @type {Set<string>} */
  const ticked = new Set(memory.recall("ticked", []));
  /** Those of the decks on offer, and those of them that the search finds. @type {Card[][]} */
  let [cards, found] = [[], []];
  let drawn = "";
  const [grid, tally] = [cardGrid(), h("h3", { role: "status" })];
  const search = h("input", {
    type: "search",
    ariaLabel: "Search the cards",
    placeholder: "Search",
    oninput: () => draw(false),
  });
  const tickAll = button("", () => setAll(found, true));
  const clear = button("Untick all", () => setAll(cards, false));
  const element = h(
    "article",
    "panel chooser",
    tally,
    h("div", "row", search, tickAll, clear),
    grid.element,
  );
  const chosen = () => cards.filter((card) => ticked.has(card.key));

  function count() {
    const own = chosen();
    const copies = own.reduce((sum, card) => sum + copiesOf(card), 0);
    tally.textContent = own.length
      ? `${plural(own.length, "card")} ticked, ${copies.toLocaleString("en")} to print`
      : "Tick the cards to print";
    clear.disabled = !own.length;
  }

  /** @param {Card[]} some @param {boolean} isTicked */
  function set(some, isTicked) {
    for (const { key } of some) ticked[isTicked ? "add" : "delete"](key);
    memory.keep("ticked", [...ticked]);
    count();
    onchange();
  }

  /** @param {Card[]} some @param {boolean} isTicked */
  function setAll(some, isTicked) {
    set(some, isTicked);
    draw(true);
  }

  /** @param {Card} card */
  function tile(card) {
    const box = h("input", {
      type: "checkbox",
      ariaLabel: card.name,
      checked: ticked.has(card.key),
    });
    box.onchange = () => set([card], box.checked);
    const copies = card.count > 1 && h("span", "muted", `×${card.count}`);
    return h(
      "label",
      "print-card",
      thumbnail(card, 120),
      h("span", "row", box, h("b", "", card.name), copies),
    );
  }

  /** @param {boolean} keepsItsPlace */
  function draw(keepsItsPlace) {
    const words = wordsOf(search.value);
    found = cards.filter((card) => matches(card, words));
    tickAll.textContent = `Tick all ${found.length.toLocaleString("en")}`;
    tickAll.disabled = !found.length;
    grid.show(
      found.map((card) => () => tile(card)),
      keepsItsPlace,
    );
    count();
  }

  /** @param {string[]} decks */
  function show(decks) {
    const wanted = JSON.stringify([decks, state.game.revision]);
    if (wanted === drawn) return;
    drawn = wanted;
    cards = state.game.cards.filter((card) => decks.includes(card.deck));
    draw(true);
  }

  return { element, show, keys: () => chosen().map((card) => card.key) };
}
