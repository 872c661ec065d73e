import { get, post } from "../server.js";
import { cardOf } from "../store.js";

/** Equal for values that differ only in order, in blanks, or in spaces at their ends. @param {Values} values */
export const gist = (values) =>
  JSON.stringify(
    Object.entries(values)
      .map(([name, value]) => [name, typeof value === "string" ? value.trim() : value])
      .filter(([, value]) => value)
      .sort(),
  );

/** A card being edited. Only `changes` is ever sent. */
export class Draft {
  /** @type {Values} */
  changes = {};
  /** The card as the file now has it, if someone else has changed it under these edits. @type {Form | null} */
  theirs = null;
  /** Whether the card was renamed or deleted under these edits. */
  isOrphan = false;
  /** @type {Form} */
  form = { values: {}, file: "", line: null, base: "", locked: null };

  /** @param {string} deck @param {string} key empty for a new card */
  constructor(deck, key) {
    this.deck = deck;
    this.key = key;
  }

  get values() {
    return { ...this.form.values, ...this.changes };
  }

  /** All that an undo puts back. */
  get version() {
    const { key, changes, form, isOrphan } = this;
    return { key, changes, form, isOrphan };
  }

  get isDirty() {
    return Object.keys(this.changes).length > 0;
  }

  /** @param {string} name @param {Value} value */
  set(name, value) {
    const filled = value?.length === 0 ? null : structuredClone(value);
    // Earlier versions are kept for undo.
    this.changes = { ...this.changes };
    if (JSON.stringify(filled) === JSON.stringify(this.form.values[name] ?? null))
      delete this.changes[name];
    else this.changes[name] = filled;
  }

  /** Follow the file, unless that would mix two people's edits of this card. */
  async sync() {
    if (this.key && !cardOf(this.key)) {
      const form = { ...this.form, values: {} };
      Object.assign(this, { changes: this.values, key: "", form, isOrphan: true });
    }
    const asked = this.form;
    const form = await get("form", { deck: this.deck, key: this.key });
    // A save that began meanwhile is newer than this answer.
    if (this.form !== asked) return;
    const clashes = this.isDirty && (this.isOrphan || gist(form.values) !== gist(this.form.values));
    this.theirs = clashes ? form : null;
    if (!clashes) this.form = form;
  }

  /** @param {boolean} keepsMine */
  settle(keepsMine) {
    const changes = keepsMine ? this.changes : {};
    Object.assign(this, { form: this.theirs ?? this.form, theirs: null, isOrphan: false, changes });
  }

  /**
   * Gives the key of the card to show next. What is typed during a save stays, as further changes.
   * @param {"save" | "duplicate" | "delete"} action @returns {Promise<string>}
   */
  async send(action) {
    const { deck, key, changes, form } = this;
    Object.assign(this, { form: { ...form, values: this.values }, changes: {} });
    try {
      const body = { deck, key, base: form.base, ...(action === "save" && { changes }) };
      const next = (await post(`${action}-card`, body)).key ?? "";
      if (action === "save") {
        Object.assign(this, { key: next, form: await get("form", { deck, key: next }) });
      }
      return next;
    } catch (error) {
      Object.assign(this, { form, changes: { ...changes, ...this.changes } });
      throw error;
    }
  }
}
