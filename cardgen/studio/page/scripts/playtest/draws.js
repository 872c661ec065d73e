import { button, fill, h, labelled, numberInput, offer, percent, plural, select } from "../dom.js";
import { thumbnail } from "../pictures.js";
import { cardOf, deckOf, state } from "../store.js";
import { barChart } from "./charts.js";
import { chances, deal } from "./odds.js";

const MOST_BARS = 30;
const LARGEST_HAND = 60;
// Capitals may be all that tells shorter ones apart, as with the tiles a and A.
const SHORTEST_LABEL = 3;
const NONE = "(none)";

/** @param {string} text */
const partsOf = (text) => text.split(/\s*[,;]\s*/).filter(Boolean);

/** Creature and CREATURE are one value, which is spelt as it first was. */
function firstSpellings() {
  /** @type {Map<string, string>} */
  const known = new Map();
  return (/** @type {string} */ text) => {
    const key = text.length < SHORTEST_LABEL ? text : text.toLowerCase();
    if (!known.has(key)) known.set(key, text);
    return known.get(key) ?? text;
  };
}

/** A column of plain text is a list if its parts are short, and recur in other company. @param {Field | undefined} field @param {Card[]} cards */
function holdsLists(field, cards) {
  if (!field || field.type === "effect" || ["name", "text", "flavor"].includes(field.name))
    return false;
  const values = new Set(cards.map((card) => card.fields[field.name] ?? ""));
  const parts = [...values].flatMap(partsOf);
  const areTags =
    new Set(parts).size < parts.length && parts.every((part) => /^\D{1,24}$/.test(part));
  return field.many || field.role === "tag" || areTags;
}

/** Sample hands, distributions and odds, which need no ruleset. */
export function drawsPanel() {
  const deck = select("Deck", [], () => refresh(true));
  const size = numberInput(5, 1, LARGEST_HAND);
  size.oninput = () => refresh(true);
  const [field, value] = [
    select("Field", [], () => refresh()),
    select("Value", [], () => refresh()),
  ];
  const [hand, spread, odds, summary] = [h("div", "hand"), h("div"), h("div"), h("p", "now")];
  /** @type {string[]} */
  let dealt = [];
  const controls = h(
    "div",
    "stack",
    h("h2", "", "Draws"),
    h(
      "div",
      "pairs",
      labelled("Deck", deck),
      labelled("Hand size", size),
      labelled("Field", field),
      labelled("Value", value),
    ),
    button("Deal a hand", () => refresh(true)),
  );
  const element = h(
    "div",
    "stack",
    h("article", "panel", h("h3", "", "A sample hand"), hand),
    h(
      "div",
      "pairs",
      h("article", "panel", h("h3", "", "Distribution"), spread),
      h("article", "panel", h("h3", "", "Exact odds"), summary, odds),
    ),
  );

  /** @param {Deck} each */
  const sizeOf = (each) => state.game.cards.filter((card) => card.deck === each.id).length;

  function refresh(deals = false) {
    offer(
      deck,
      state.game.decks
        .toSorted((a, b) => sizeOf(b) - sizeOf(a))
        .map((each) => [each.id, each.title]),
    );
    const cards = state.game.cards.filter((card) => card.deck === deck.value && card.count);
    const fields = (deckOf(deck.value)?.fields ?? []).filter(({ name }) =>
      cards.some((card) => card.fields[name]),
    );
    offer(
      field,
      fields
        .toSorted((a, b) => Number(b.name === "type") - Number(a.name === "type"))
        .map(({ name, label }) => [name, label]),
    );
    const isList = holdsLists(
      fields.find(({ name }) => name === field.value),
      cards,
    );
    /** @type {Map<string, number>} */
    const counts = new Map();
    const spelt = firstSpellings();
    for (const card of cards) {
      const text = card.fields[field.value] ?? NONE;
      for (const each of new Set((isList ? partsOf(text) : [text]).map(spelt)))
        counts.set(each, (counts.get(each) ?? 0) + card.count);
    }
    const sorted = [...counts].sort(
      ([a], [b]) =>
        Number(a === NONE) - Number(b === NONE) || a.localeCompare(b, "en", { numeric: true }),
    );
    offer(
      value,
      sorted.map(([text]) => text),
    );
    const total = cards.reduce((sum, card) => sum + card.count, 0);
    const held = Math.min(Math.max(Math.floor(size.valueAsNumber) || 1, 1), LARGEST_HAND, total);
    const shown =
      sorted.length > MOST_BARS
        ? sorted.toSorted((a, b) => b[1] - a[1]).slice(0, MOST_BARS)
        : sorted;
    fill(
      spread,
      barChart(
        shown.map(([label, count]) => ({
          label,
          share: count,
          text: `${count}`,
          note: percent(count / total),
        })),
        Math.max(...shown.map(([, count]) => count)),
      ),
      sorted.length > shown.length &&
        h("p", "muted", `The commonest ${MOST_BARS} of ${sorted.length}.`),
    );
    const exactly = chances(total, counts.get(value.value) ?? 0, held);
    summary.textContent = `At least one ${value.value} in ${plural(held, "card")}: ${percent(1 - exactly[0])}`;
    fill(
      odds,
      barChart(
        exactly.map((share, hits) => ({
          label: `Exactly ${hits}`,
          share,
          text: percent(share),
          note: hits
            ? `${hits} or more: ${percent(exactly.slice(hits).reduce((a, b) => a + b))}`
            : "",
        })),
      ),
    );
    if (deals || !dealt.length) dealt = deal(cards, held).map((card) => card.key);
    fill(
      hand,
      dealt.map(cardOf).map((card) => card && thumbnail(card, 150)),
    );
  }

  return { controls, element, refresh };
}
