// The cards as they stand with their unsaved edits.
import { cardOf, deckOf, goTo, on, state } from "../store.js";
import { allEdits, closedEditOf, closeOpenEdit, editOf, makeEdits, sending } from "./unsaved.js";
import { differing, gist, written } from "./values.js";

/** @typedef {import("./unsaved.js").CardEdit} CardEdit */
/** @typedef {import("./unsaved.js").Step} Step */

/** @param {string} key */
export const cardEditOf = (key) => /** @type {CardEdit | undefined} */ (editOf(key));

export const cardEdits = () =>
  /** @type {[string, CardEdit][]} */ (allEdits().filter(([, edit]) => "changes" in edit));

/** Whether another program has renamed or deleted its card. @param {string} key @param {CardEdit} edit */
export const isOrphan = (key, edit) =>
  !sending.has(key) && (!deckOf(edit.deck) || Boolean(edit.was && !cardOf(key)));

/** Whether another program has changed its card. @param {string} key @param {CardEdit} edit */
export function clashes(key, { was }) {
  const card = cardOf(key);
  return Boolean(card && was && !sending.has(key) && gist(card.values) !== gist(was));
}

/** @param {string} key @param {CardEdit} edit @returns {Card} */
function edited(key, { deck, was, changes, isDeleted }) {
  const card = cardOf(key) ?? { key, deck, name: "New card", count: 1, fields: {}, values: {} };
  const values = { ...was, ...changes };
  const texts = Object.entries(changes).map(([name, value]) => [name, written(value)]);
  return {
    ...card,
    values,
    fields: { ...card.fields, ...Object.fromEntries(texts) },
    name: written(values.name) || card.name,
    count: "count" in changes ? Number(changes.count ?? 1) || 0 : card.count,
    unsaved: isDeleted ? "deleted" : was ? "changed" : "new",
  };
}

/** @type {Map<string, Card> | null} */
let shown = null;
for (const topic of /** @type {const} */ (["game", "edits"])) on(topic, () => (shown = null), true);

function shownByKey() {
  if (shown) return shown;
  shown = new Map(state.game.cards.map((card) => [card.key, card]));
  for (const [key, edit] of cardEdits())
    if (!isOrphan(key, edit)) shown.set(key, edited(key, edit));
  return shown;
}

/** New ones come last. @param {string} [deck] */
export const shownCards = (deck) =>
  [...shownByKey().values()].filter((card) => !deck || card.deck === deck);

/** @param {string} key */
export const shownCard = (key) => shownByKey().get(key);

export const newKey = () => `new/${crypto.randomUUID()}`;

/** Its edit so far, or else one with no changes. @param {string} key @param {string} [deck] for a new card @returns {CardEdit} */
export function editFor(key, deck = "") {
  const card = cardOf(key);
  const fresh = { deck: card?.deck ?? deck, name: card?.name ?? "", was: card?.values ?? null };
  return /** @type {CardEdit | undefined} */ (closedEditOf(key)) ?? { ...fresh, changes: {} };
}

/** Nothing, if the card is then as it was. @param {CardEdit} edit @param {Values} values */
export function withValues(edit, values) {
  const changes = differing(edit.was ?? {}, { ...edit.changes, ...values });
  return !edit.was || edit.isDeleted || Object.keys(changes).length
    ? { ...edit, changes }
    : undefined;
}

/** One step. A key that no card has makes a new one in `deck`. @param {[string, Values][]} rows @param {Step} step @param {string} [deck] */
export function changeCards(rows, step, deck) {
  closeOpenEdit();
  makeEdits(
    rows.map(([key, values]) => [key, withValues(editFor(key, deck), values)]),
    step,
  );
}

/** @param {string} key @param {Values} values @param {string} label @param {string} [typedIn] */
export const changeCard = (key, values, label, typedIn) =>
  changeCards([[key, values]], { label, typedIn, show: () => goTo(key, "cards") });

/** @param {string[]} keys @param {Step} step */
export function deleteCards(keys, step) {
  closeOpenEdit();
  makeEdits(
    keys.map((key) => [key, cardOf(key) && { ...editFor(key), isDeleted: true }]),
    step,
  );
}

/** @param {string[]} keys @param {Step} step */
export function revertCards(keys, step) {
  closeOpenEdit();
  makeEdits(
    keys.map((key) => [key, undefined]),
    step,
  );
}
