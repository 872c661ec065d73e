// The unsaved edits of all cards. The form and the table share them, and they outlast a reload.
import { forgetEditsOf, record } from "../history.js";
import { post } from "../server.js";
import { catchUp, memory, on, tell } from "../store.js";
import { Draft } from "./draft.js";

/** @typedef {{deck: string} & Draft["version"]} Kept */

/** @type {Set<Draft>} */
export const drafts = new Set(
  memory
    .recall("cards", /** @type {Kept[]} */ ([]))
    .map((kept) => Object.assign(new Draft("", ""), kept)),
);

/** @param {string} key */
export const draftOf = (key) => [...drafts].find((draft) => key && draft.key === key);

/** Those that have no card. @param {string} deck */
export const looseDrafts = (deck) =>
  [...drafts].filter((draft) => draft.deck === deck && !draft.key);

/** Note that these have changed. @param {Iterable<Draft>} changed */
export function update(changed) {
  for (const draft of [...changed]) {
    draft.follow();
    if (draft.isDirty) drafts.add(draft);
    else drafts.delete(draft);
  }
  memory.keep(
    "cards",
    [...drafts].map(({ deck, version }) => ({ deck, ...version })),
  );
  tell("drafts");
}

/**
 * Make a change that can be undone. `show` is called after an undo or a redo.
 * @param {Draft[]} owners @param {() => void} change
 * @param {{label: string, typedIn?: string, show(): unknown}} step
 */
export function asAStep(owners, change, { label, typedIn, show }) {
  const versions = () => owners.map((owner) => owner.version);
  /** @param {Draft["version"][]} wanted */
  const returnTo = (wanted) => () => {
    update(owners.map((owner, index) => Object.assign(owner, wanted[index])));
    return show();
  };
  const undo = returnTo(versions());
  change();
  record({ label, owners, typedIn, undo, redo: returnTo(versions()) });
  update(owners);
}

/** All in one step. What is typed meanwhile stays, as further changes. */
export async function saveDrafts() {
  const sent = [...drafts].filter((draft) => !(draft.isOrphan || draft.isSending));
  const rows = sent.map(({ deck, key, changes, form }) => ({
    deck,
    key,
    changes,
    was: form.values,
  }));
  if (!rows.length) return 0;
  for (const draft of sent) draft.isSending = true;
  try {
    await post("save-cards", { rows });
    sent.forEach((draft, index) => {
      const saved = rows[index].changes;
      const later = Object.entries(draft.changes).filter(([name, value]) => value !== saved[name]);
      draft.form = { ...draft.form, values: { ...draft.form.values, ...saved } };
      draft.changes = Object.fromEntries(later);
      forgetEditsOf(draft);
    });
    await catchUp();
  } finally {
    for (const draft of sent) draft.isSending = false;
    update(sent);
  }
  return sent.length;
}

export function discardDrafts() {
  update([...drafts].map((draft) => Object.assign(draft, { changes: {} })));
}

on("game", () => update(drafts));
update(drafts);
