import { same } from "../dom.js";
import { get, post } from "../server.js";
import { cardOf, catchUp, state } from "../store.js";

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
  // Meanwhile, the news of our own change must not pass for someone else's.
  isSending = false;
  /** The card as it was last seen, and how many had its name. */
  seen = { name: "", fields: {}, twins: 0 };
  id = crypto.randomUUID();
  /** @type {Form} */
  form = { values: {}, file: "", line: null, base: "", locked: null };

  /** @param {string} deck @param {string} key empty for a new card */
  constructor(deck, key) {
    this.deck = deck;
    this.key = key;
    this.#look();
  }

  get name() {
    return typeof this.values.name === "string" ? this.values.name : this.seen.name || "New card";
  }

  get values() {
    return { ...this.form.values, ...this.changes };
  }

  /** All that an undo puts back. */
  get version() {
    const { key, changes, form, isOrphan, seen } = this;
    return { key, changes, form, isOrphan, seen };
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

  /** @param {string} name */
  #named(name) {
    return state.game.cards.filter((card) => card.deck === this.deck && card.name === name);
  }

  #look() {
    const { name, fields } = cardOf(this.key) ?? {};
    if (name !== undefined && fields) this.seen = { name, fields, twins: this.#named(name).length };
  }

  /** A key counts the earlier cards of its name, so it may now be another's. */
  follow() {
    if (!this.key || this.isSending) return;
    const named = this.#named(this.seen.name);
    const unchanged = named.filter((card) => same(card.fields, this.seen.fields));
    const likely = unchanged.length ? unchanged : named.length === this.seen.twins ? named : [];
    this.key = (likely.find((card) => card.key === this.key) ?? likely[0])?.key ?? "";
    this.isOrphan = !this.key;
    this.#look();
  }

  /** Take up the file's values, unless that would mix two people's edits. @param {Form} form */
  meet(form) {
    const clashes =
      this.isDirty && Boolean(this.key) && gist(form.values) !== gist(this.form.values);
    this.theirs = clashes ? form : null;
    if (!clashes) this.form = this.isOrphan ? { ...form, values: this.form.values } : form;
  }

  async sync() {
    const asked = this.form;
    const form = await get("form", { deck: this.deck, key: this.key });
    // A save that began meanwhile is newer than this answer.
    if (this.form === asked && !this.isSending) this.meet(form);
  }

  /** @param {boolean} keepsMine */
  settle(keepsMine) {
    const changes = keepsMine ? this.changes : {};
    Object.assign(this, { form: this.theirs ?? this.form, theirs: null, changes });
  }

  /** Put an orphan's edits on a card. @param {string} key empty for a new card @param {Form} form that card's */
  adopt(key, form) {
    Object.assign(this, { changes: key ? this.changes : this.values, key, form, isOrphan: false });
    this.#look();
  }

  /**
   * Gives the key of the card to show next. What is typed during a save stays, as further changes.
   * @param {"save" | "duplicate" | "delete"} action @returns {Promise<string>}
   */
  async send(action) {
    const { deck, key, changes, form } = this;
    Object.assign(this, { form: { ...form, values: this.values }, changes: {}, isSending: true });
    try {
      const body = { deck, key, base: form.base, ...(action === "save" && { changes }) };
      const next = (await post(`${action}-card`, body)).key ?? "";
      if (action === "save") {
        Object.assign(this, { key: next, form: await get("form", { deck, key: next }) });
      }
      await catchUp();
      this.#look();
      return next;
    } catch (error) {
      Object.assign(this, { form, changes: { ...changes, ...this.changes } });
      throw error;
    } finally {
      this.isSending = false;
    }
  }
}
