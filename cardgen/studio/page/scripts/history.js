// One order for the edits that are only in the page and the saves that the server remembers.
import { toast } from "./notices.js";
import { inTurns, post } from "./server.js";
import { catchUp, state, tell } from "./store.js";

// Typing with shorter pauses than this is one step.
const PAUSE = 1000;

/**
 * `owners` are the cards or templates that it changes. Edits with one `typedIn` may be joined.
 * @typedef {{label: string, owners: unknown[], typedIn?: string,
 *   undo(owners: Set<unknown>): unknown, redo(owners: Set<unknown>): unknown}} Edit
 * @typedef {Edit & {lastSave: number, time: number}} Step
 */

/** @type {Step[]} */
let done = [];
/** Null stands for a save. @type {(Step | null)[]} */
let undone = [];
/** Each undo waits for the last, which may change what comes next. */
const afterTheLast = inTurns();

const editToUndo = () => {
  const step = done.at(-1);
  return step && step.lastSave >= state.game.step ? step : undefined;
};
// A new save ends the server's list of what can be redone.
const redoable = () => undone.filter((step) => step || state.game.redo);

export const undoLabel = () => editToUndo()?.label ?? state.game.undo;
export const redoLabel = () => redoable().at(-1)?.label ?? state.game.redo;

/** @param {Edit} edit one that has just been made */
export function record(edit) {
  const [last, time] = [editToUndo(), performance.now()];
  const isSamePlace =
    edit.typedIn && edit.typedIn === last?.typedIn && edit.owners[0] === last.owners[0];
  if (isSamePlace && !undone.length && time - last.time < PAUSE) {
    Object.assign(last, { redo: edit.redo, time });
  } else done.push({ ...edit, lastSave: state.game.step, time });
  undone = [];
  tell("history");
}

/** Once edits are saved, the save is the step that undoes them. @param {unknown[]} saved */
export function forgetEditsOf(saved) {
  const gone = new Set(saved);
  /** @template {Step | null} Own @param {Own} step @returns {Own[]} */
  function rest(step) {
    const owners = step?.owners.filter((owner) => !gone.has(owner)) ?? [];
    return step?.owners.length ? (owners.length ? [{ ...step, owners }] : []) : [step];
  }
  [done, undone] = [done.flatMap(rest), undone.flatMap(rest)];
  tell("history");
}

/** @param {() => Promise<void>} work */
const inTurn = (work) => afterTheLast(work).finally(() => tell("history"));

/** @param {"undo" | "redo"} route */
async function askServer(route) {
  await post(route);
  await catchUp();
}

export const undo = () =>
  inTurn(async () => {
    const [step, label] = [editToUndo(), undoLabel()];
    if (!label) return;
    if (step) done.pop();
    else await askServer("undo");
    undone.push(step ?? null);
    // Last, since the user may make another edit while this one is being drawn.
    await step?.undo(new Set(step.owners));
    toast(`Undone: ${label}`);
  });

export const redo = () =>
  inTurn(async () => {
    undone = redoable();
    const [step, label] = [undone.at(-1), redoLabel()];
    if (!label) return;
    if (step) done.push({ ...step, lastSave: state.game.step });
    else await askServer("redo");
    undone.pop();
    await step?.redo(new Set(step.owners));
    toast(`Redone: ${label}`);
  });
