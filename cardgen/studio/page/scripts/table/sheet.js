// Which cards and columns the table has, and what is in each cell.
import { cardEditOf, shownCard, shownCards } from "../edits/cards.js";
import { written } from "../edits/values.js";
import { matches, wordsOf } from "../gallery/search.js";
import { cardOf, deckOf } from "../store.js";

/** One with no `field` is in the file, but is not read. @typedef {{id: string, header: string, field?: Field}} SheetColumn */

const order = new Intl.Collator("en", { numeric: true });

/** @param {string} one @param {string} other */
function compare(one, other) {
  const difference = Number(one) - Number(other);
  return Number.isNaN(difference) ? order.compare(one, other) : difference;
}

export class Sheet {
  deck = "";
  /** The cards' keys. @type {string[]} */
  rows = [];
  /** @type {SheetColumn[]} */
  columns = [];
  search = "";
  sortedBy = "";
  direction = 1;
  /** The keys that the deck had when the rows were last put in order. @type {Set<string>} */
  #known = new Set();

  /** @param {{header: string, field: string | null}[]} columns */
  setColumns(columns) {
    const fields = deckOf(this.deck)?.fields ?? [];
    this.columns = columns.flatMap(({ header, field: name }, index) => {
      const field = fields.find((each) => each.name === name);
      return name && !field ? [] : [{ id: name ?? ` ${index}`, header, field }];
    });
  }

  /** Search and sort afresh. */
  arrange() {
    const [all, words] = [shownCards(this.deck), wordsOf(this.search)];
    const cards = all.filter((card) => matches(card, words));
    const column = this.columns.find(({ id }) => id === this.sortedBy);
    const texts = new Map(cards.map(({ key }) => [key, column ? this.textAt(key, column) : ""]));
    this.rows = [...texts]
      .sort(([, a], [, b]) => Number(!a) - Number(!b) || this.direction * compare(a, b))
      .map(([key]) => key);
    this.#known = new Set(all.map((card) => card.key));
  }

  /** As in a spreadsheet, a row stays where it is while it is edited and saved. */
  follow() {
    if (!this.search && !this.sortedBy) return this.arrange();
    const keys = shownCards(this.deck).map((card) => card.key);
    const added = keys.filter((key) => !this.#known.has(key));
    this.#known = new Set(keys);
    this.rows = [...this.rows.filter((key) => this.#known.has(key)), ...added];
  }

  /** @param {string} key @param {SheetColumn} column */
  textAt(key, { field }) {
    if (!field) return "";
    if (field.type === "effect" && !(field.name in (cardEditOf(key)?.changes ?? {})))
      return cardOf(key)?.fields[field.name]?.replaceAll("**", "") ?? "";
    return written(shownCard(key)?.values[field.name]);
  }

  /** Why this cell cannot be changed, if it cannot. @param {string} key @param {SheetColumn} column */
  lockOn(key, { field, header }) {
    const card = shownCard(key);
    if (!field) return `The column “${header}” is not read into the cards.`;
    if (card?.unsaved === "deleted") return "This row is deleted. Revert it to edit it.";
    const lock = cardOf(key)
      ? (card?.locked ?? card?.locks?.[field.name])
      : deckOf(this.deck)?.locked;
    return lock ?? (field.type === "effect" ? "Effects are edited under Cards." : null);
  }
}
