import { ask } from "../notices.js";
import { inTurns, post, Refusal } from "../server.js";
import { catchUp, state, tell } from "../store.js";
import { clashes, isOrphan, withValues } from "./cards.js";
import {
  allEdits,
  closedEditOf,
  closeOpenEdit,
  discardEdits,
  hasUnsavedEdits,
  rebaseOpenEdit,
  sending,
  settleEdits,
} from "./unsaved.js";
import { differing } from "./values.js";

/** @typedef {import("./unsaved.js").Edit} Edit */
/** @typedef {{values: Record<string, Values>, bases: Record<string, string>, files: string[]}} Saved */

export class RefusedCard extends Refusal {
  /** @param {{key: string, field: string | null, message: string}} refused */
  constructor({ key, field, message }) {
    super({ error: message });
    this.key = key;
    this.field = field;
  }
}

const afterAnySave = inTurns();

/**
 * As one step, or not at all. What is typed meanwhile stays, as further edits.
 * @param {(id: string, edit: Edit) => unknown} isChosen
 * @param {((ids: string[]) => Promise<void>) | undefined} prepare may change them at the last moment
 * @returns {Promise<string[]>} the names of the files that were written
 */
export function saveEdits(isChosen = () => true, prepare = undefined) {
  closeOpenEdit();
  const chosen = allEdits().flatMap(([id, edit]) => (isChosen(id, edit) ? [id] : []));
  // A save that is under way may take some of them, or give them a new start.
  const current = () =>
    chosen.flatMap((id) => {
      const edit = closedEditOf(id);
      return edit ? [/** @type {[string, Edit]} */ ([id, edit])] : [];
    });
  return /** @type {Promise<string[]>} */ (
    afterAnySave(async () => {
      await prepare?.(chosen);
      return send(current());
    })
  );
}

/** An edit that is never shown as unsaved. @param {string} id @param {Edit} edit */
export const saveAtOnce = (id, edit) =>
  /** @type {Promise<string[]>} */ (afterAnySave(() => send([[id, edit]])));

/** Gives way to a save that is under way. */
export const saved = () => afterAnySave(async () => {});

/** @param {[string, Edit][]} entries @returns {Promise<string[]>} */
async function send(entries) {
  if (!entries.length) return [];
  const request = requestFor(entries);
  for (const [id] of entries) sending.add(id);
  try {
    const answer = await post("save", request);
    if (answer.refused) throw new RefusedCard(answer.refused);
    await catchUp();
    for (const [id, sent] of entries) rebaseOpenEdit(id, (now) => rebased(id, sent, now, answer));
    sending.clear();
    settleEdits(entries.map(([id, sent]) => [id, remainder(id, sent, answer)]));
    return answer.files;
  } finally {
    sending.clear();
    tell("edits");
  }
}

/** @param {[string, Edit][]} entries */
function requestFor(entries) {
  /** @type {{cards: object[], templates: Record<string, Edit>}} */
  const { cards, templates } = { cards: [], templates: {} };
  for (const [key, edit] of entries) {
    if ("text" in edit) templates[key] = edit;
    else if (isOrphan(key, edit) || clashes(key, edit))
      throw new Refusal({ error: `${edit.name} has been changed elsewhere; choose what to keep` });
    else {
      const { deck, changes, was, isDeleted = false, original = "" } = edit;
      cards.push({ deck, key, changes, was, is_deleted: isDeleted, original });
    }
  }
  return { cards, templates };
}

/** @param {string} id @param {Edit} sent @param {Edit} now @param {Saved} saved @returns {Edit} */
function rebased(id, sent, now, { values, bases }) {
  if ("text" in now || "text" in sent) return { ...now, base: bases[id] };
  const then = { ...sent.was, ...sent.changes };
  const fields = Object.keys({ ...sent.changes, ...now.changes });
  const mine = fields.map((name) => [name, { ...now.was, ...now.changes }[name] ?? null]);
  return { ...now, was: values[id] ?? null, changes: differing(then, Object.fromEntries(mine)) };
}

/** @param {string} id @param {Edit} sent @param {Saved} saved */
function remainder(id, sent, saved) {
  const now = closedEditOf(id);
  if (!now || now === sent) return undefined;
  const edit = rebased(id, sent, now, saved);
  if ("text" in edit) return "text" in sent && edit.text === sent.text ? undefined : edit;
  return edit.was ? withValues(edit, {}) : undefined;
}

/** Before a change to the files as they are saved. Gives whether to go on. */
export async function savedFirst() {
  closeOpenEdit();
  if (!hasUnsavedEdits()) return true;
  const question = `${state.game.title} has edits that are not saved.`;
  const answer = await ask("Save them first?", question, ["Save them", "Discard them", "Stay"]);
  if (answer === "Save them") await saveEdits();
  if (answer === "Discard them") discardEdits();
  return !hasUnsavedEdits();
}
