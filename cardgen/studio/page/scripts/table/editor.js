import { h, place, titled } from "../dom.js";
import { cardEditOf, clashes, editFor, shownCard, withValues } from "../edits/cards.js";
import { closedEditOf, holdOpen, makeEdits } from "../edits/unsaved.js";
import { valueFor } from "../edits/values.js";

/**
 * One text box, which keeps the focus and lies unseen on the cell in hand until it is opened.
 * So typing, accents and the clipboard work as in any text box, however the rows are redrawn.
 */
export class Editor {
  element = h("textarea", { className: "idle", spellcheck: false, dir: "auto", rows: 1 });
  /** @type {{key: string, field: Field, text: string, isTypedOver: boolean} | null} */
  open = null;

  /** @param {(key: string, id: string) => () => unknown} returnTo gives what shows a cell after an undo */
  constructor(returnTo) {
    this.returnTo = returnTo;
    this.element.setAttribute("aria-activedescendant", "cell-in-hand");
    // A cell stays open while its owner looks at another window.
    this.element.onblur = () => document.hasFocus() && this.close(true);
  }

  /** @param {Box} box @param {string} label @param {string} text */
  rest(box, label, text) {
    place(this.element, box);
    // It grows with its text.
    Object.assign(this.element.style, { height: "", minHeight: `${box[3]}px` });
    if (this.open) return;
    Object.assign(this.element, { className: "idle", ariaLabel: `Cell of ${titled(label)}` });
    if (this.element.value !== text) this.element.value = text;
    this.element.select();
  }

  /** @param {string} key @param {Field} field @param {string} text what the cell held @param {boolean} isTypedOver */
  begin(key, field, text, isTypedOver) {
    const { element } = this;
    this.open = { key, field, text, isTypedOver };
    element.className = "open";
    if (!isTypedOver) element.setSelectionRange(text.length, text.length);
    this.hold();
  }

  /** The edit holds the cell's value even while that is unchanged, for a conflict to show. */
  hold() {
    if (!this.open) return;
    const { key, field, text } = this.open;
    const edit = cardEditOf(key) ?? editFor(key);
    const isAsItWas = this.element.value === text;
    const before = { ...edit.was, ...editFor(key).changes }[field.name] ?? null;
    const value = isAsItWas ? before : valueFor(field, this.element.value);
    const changes = { ...edit.changes, [field.name]: value };
    holdOpen({ id: key, edit: { ...edit, changes }, close: () => this.close(true) });
  }

  /** @param {boolean} isKept */
  close(isKept) {
    if (!this.open) return;
    const { key, field, text } = this.open;
    const [edit, name] = [cardEditOf(key), shownCard(key)?.name];
    const isInConflict = Boolean(edit && !closedEditOf(key) && clashes(key, edit));
    const isChanged = this.element.value !== text;
    this.open = null;
    if (edit && isKept && (isChanged || isInConflict))
      makeEdits([[key, isChanged ? withValues(edit, {}) : edit]], {
        label: `Change ${field.label} of ${name ?? edit.name}`,
        show: this.returnTo(key, field.name),
      });
    holdOpen(null);
  }
}
