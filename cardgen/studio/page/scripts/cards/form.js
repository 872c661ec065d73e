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
  #key = "";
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
    const refocus = card.key === this.#key && this.#placeOfFocus();
    this.#key = card.key;
    this.#faults.clear();
    fill(
      this.element,
      fields.map((field) => this.#field(card, field)),
    );
    if (refocus) refocus();
    return true;
  }

  /** A save that ends while one is typing must not take the caret. Gives what puts it back. */
  #placeOfFocus() {
    const boxes = () =>
      /** @type {NodeListOf<HTMLInputElement>} */ (
        this.element.querySelectorAll("input, textarea")
      );
    const old = [...boxes()].find((box) => box === document.activeElement);
    if (!old) return null;
    const alike = () => [...boxes()].filter((box) => box.ariaLabel === old.ariaLabel);
    const [index, after] = [alike().indexOf(old), old.value.length - (old.selectionEnd ?? 0)];
    return () => {
      const box = alike()[index];
      const caret = Math.max((box?.value.length ?? 0) - after, 0);
      box?.focus();
      box?.setSelectionRange(caret, caret);
    };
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
