// Every edit that is not saved, of a card or of a template. All views read it, and it outlasts a reload.
import { forgetEditsOf, record } from "../history.js";
import { memory, tell } from "../store.js";

/**
 * `was` has the values that the edit began from, and is null for a new card.
 * @typedef {{deck: string, name: string, was: Values | null, changes: Values,
 *   isDeleted?: boolean, original?: string}} CardEdit
 */
/** `base` is the digest of the file that the text began from. @typedef {{text: string, base: string}} TemplateEdit */
/** An edit is never changed, but replaced. @typedef {CardEdit | TemplateEdit} Edit */
/** With no edit, that card or template is as it was saved. @typedef {[id: string, edit: Edit | undefined]} Entry */
/** `show` is called after an undo or a redo. @typedef {{label: string, typedIn?: string, show(isUndone: boolean): unknown}} Step */

/** By a card's key, or a template's path. @type {Map<string, Edit>} */
const edits = new Map(memory.recall("edits", []));
/** An open cell's edit, and the step that it will be. @type {{id: string, edit: Edit, close(): void} | null} */
let open = null;
/** What is on its way to the server. @type {Set<string>} */
export const sending = new Set();

/** @param {string} id */
export const editOf = (id) => (open?.id === id ? open.edit : edits.get(id));

/** @returns {[string, Edit][]} */
export const allEdits = () => [...(open ? new Map(edits).set(open.id, open.edit) : edits)];

export const hasUnsavedEdits = () => edits.size > 0 || open !== null;

/** @param {Entry[]} entries */
function put(entries) {
  for (const [id, edit] of entries) {
    if (edit) edits.set(id, edit);
    else edits.delete(id);
  }
  tell("edits");
}

/** One step of the history. @param {Entry[]} entries @param {Step} step */
export function makeEdits(entries, { label, typedIn, show }) {
  const before = entries.map(([id]) => /** @type {Entry} */ ([id, edits.get(id)]));
  /** Those that have been saved meanwhile are left as they are. @param {boolean} isUndone */
  const goTo = (isUndone) => (/** @type {Set<unknown>} */ owners) => {
    put((isUndone ? before : entries).filter(([id]) => owners.has(id)));
    return show(isUndone);
  };
  record({
    label,
    typedIn,
    owners: entries.map(([id]) => id),
    undo: goTo(true),
    redo: goTo(false),
  });
  put(entries);
}

/** Show an edit that is no step yet. `close` makes it one. @param {typeof open} held */
export function holdOpen(held) {
  open = held;
  tell("edits");
}

export const closeOpenEdit = () => open?.close();

/** Their steps leave the history, and an edit that remains starts afresh. @param {Entry[]} entries */
export function settleEdits(entries) {
  forgetEditsOf(entries.map(([id]) => id));
  // Views are told only once, or they would show the saved values under the caret for a moment.
  for (const [id] of entries) edits.delete(id);
  const later = entries.filter(([, edit]) => edit);
  if (later.length) makeEdits(later, { label: "Type", show() {} });
  else tell("edits");
}

/** The open cell's edit goes on from what was saved. @param {string} id @param {(edit: Edit) => Edit} rebased */
export function rebaseOpenEdit(id, rebased) {
  if (open?.id === id) open = { ...open, edit: rebased(open.edit) };
}

/** @param {string} id */
export const closedEditOf = (id) => edits.get(id);

export function discardEdits() {
  closeOpenEdit();
  settleEdits(allEdits().map(([id]) => [id, undefined]));
  remember();
}

function remember() {
  memory.keep("edits", allEdits());
}

addEventListener("pagehide", remember);
// A tab that is out of sight may be put away without another word.
document.addEventListener("visibilitychange", remember);
