import { FIELD as FRAMING } from "../art/framing.js";
import { fill, h, same, titled } from "../dom.js";
import { gist } from "../edits/values.js";
import { briefly } from "../notices.js";
import { deckOf, state } from "../store.js";
import { control } from "./controls.js";

const SHORT_TYPES = ["integer", "number", "boolean"];

/** A card's fields, each with its faults. */
export class CardForm {
  element = h("fieldset", "fields");
  /** @type {Map<string | null, HTMLElement>} */
  #faults = new Map();
  /** What it was last drawn from. @type {unknown} */
  #drawn = null;
  #isTyping = false;

  /** @param {(field: Field, value: Value) => void} onchange */
  constructor(onchange) {
    this.onchange = onchange;
  }

  /** Gives whether it was drawn again. It is not for what is typed into it. @param {Card} card */
  show(card) {
    const all = deckOf(card.deck)?.fields ?? [];
    // It is set on the preview, and shown last, once the card has one.
    const isFraming = (/** @type {Field} */ field) => field.name === FRAMING && field.about;
    const isKept = card.values[FRAMING] || (this.#isTyping && this.#faults.has(FRAMING));
    const fields = [...all.filter((f) => !isFraming(f)), ...(isKept ? all.filter(isFraming) : [])];
    const facts = [card.key, gist(card.values), card.locks, fields, state.game.effects];
    const isStale = !this.#isTyping && !same(facts, this.#drawn);
    this.#drawn = facts;
    if (!isStale) return false;
    this.#faults.clear();
    fill(
      this.element,
      fields.map((field) => this.#field(card, field)),
    );
    return true;
  }

  /** @param {Card} card @param {Field} field */
  #field({ deck, values, locks }, field) {
    const [faults, lock] = [h("div"), locks?.[field.name]];
    this.#faults.set(field.name, faults);
    const input = control(deck, field, values[field.name], (value) => {
      this.#isTyping = true;
      this.onchange(field, value);
      this.#isTyping = false;
    });
    const isShort =
      !field.many &&
      field.name !== "name" &&
      input.matches("input, select") &&
      (SHORT_TYPES.includes(field.type) || `${values[field.name] ?? ""}`.length < 24);
    return h(
      "fieldset",
      { className: isShort ? "field short" : "field", disabled: Boolean(lock), title: lock ?? "" },
      h("span", { className: "caption", title: field.about ?? "" }, titled(field.label)),
      input,
      faults,
    );
  }

  /** Gives those that belong to no field. @param {Finding[]} findings */
  showFaults(findings) {
    const byField = Map.groupBy(findings, ({ field }) => (this.#faults.has(field) ? field : null));
    for (const [name, holder] of this.#faults) fill(holder, (byField.get(name) ?? []).map(briefly));
    return byField.get(null) ?? [];
  }
}
