// Each says what still names the thing, and gives whether it was removed.
import { changeDialog } from "./preview.js";

/** @param {string} title @param {ChangeRequest} request */
const remove = (title, request) => changeDialog(`Remove ${title}`, "Remove", [], () => request);

/** @param {Deck} deck */
export const removeDeck = ({ id, title }) =>
  remove(`the deck ${title}`, { action: "remove-deck", subject: id });

/** @param {Deck} deck */
export const removeBack = ({ id, title }) =>
  remove(`the back of ${title}`, { action: "remove-back", subject: id });

/** @param {Deck} deck @param {string} name @param {string} label */
export const removeField = ({ id, title }, name, label) =>
  remove(`the field ${label} from ${title}`, { action: "remove-field", subject: name, deck: id });

/** @param {string} word */
export const removeWord = (word) =>
  remove(`the accepted word ${word}`, { action: "remove-word", subject: word });
