// Each opens a dialog, and gives whether the rename was made.
import { h, labelled } from "../dom.js";
import { get } from "../server.js";
import { cardOf } from "../store.js";
import { changeDialog, checkbox } from "./preview.js";

/**
 * @param {string} what @param {string} subject @param {string} old @param {string} [typed]
 * @param {[HTMLElement, HTMLInputElement]} [changesId]
 */
function rename(what, subject, old, typed = old, changesId) {
  const name = h("input", { value: typed });
  const controls = [labelled("New name", name), ...(changesId ? [changesId[0]] : [])];
  return changeDialog(`Rename the ${what} ${old}`, "Rename", controls, () => {
    const request = { action: `rename-${what}`, subject, new: name.value };
    const isNew = ![old, ""].includes(name.value.trim());
    return isNew ? { ...request, changes_id: changesId?.[1].checked ?? false } : null;
  });
}

/** @param {string} key @param {string} [typed] a new name to start from */
export const renameCard = (key, typed) => rename("card", key, cardOf(key)?.name ?? "", typed);

/** The places that name a card, other than the card itself. @param {string} key @returns {Promise<ChangedPlace[]>} */
export const placesNamingCard = async (key) => (await get("card-mentions", { key })).places;

/** @param {string} name */
export const renameKeyword = (name) => rename("keyword", name, name);

/** @param {string} name @param {string} label */
export const renameField = (name, label) => rename("field", name, label);

/** @param {Deck} deck @param {boolean} isOwn whether its id may change */
export function renameDeck({ id, title }, isOwn) {
  const label = `Also change its id, "${id}", by which the ruleset and templates know it`;
  return rename("deck", id, title, title, isOwn ? checkbox(label, true) : undefined);
}
