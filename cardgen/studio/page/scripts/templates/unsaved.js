// The texts of templates that have been edited and not saved.
import { forgetEditsOf, record } from "../history.js";
import { post } from "../server.js";
import { memory } from "../store.js";

/** `base` is the digest of the file that the text started from. @typedef {{text: string, base: string}} Unsaved */

/** By path. @type {Map<string, Unsaved>} */
export const unsaved = new Map(memory.recall("templates", []));

/** @param {"text" | "base"} part */
export const eachUnsaved = (part) =>
  Object.fromEntries([...unsaved].map(([path, own]) => [path, own[part]]));

/** @param {string} path @param {Unsaved | undefined} version */
function put(path, version) {
  if (version) unsaved.set(path, version);
  else unsaved.delete(path);
  memory.keep("templates", [...unsaved]);
}

/**
 * A step that can be undone. `show` is called after an undo or a redo.
 * @param {string} path @param {Unsaved | undefined} next
 * @param {{label: string, isTyped?: boolean, show(isUndone: boolean): unknown}} step
 */
export function keep(path, next, { label, isTyped, show }) {
  const before = unsaved.get(path);
  /** @param {boolean} isUndone */
  const goTo = (isUndone) => () => {
    put(path, isUndone ? before : next);
    return show(isUndone);
  };
  put(path, next);
  record({
    label,
    owners: [path],
    typedIn: isTyped ? path : undefined,
    undo: goTo(true),
    redo: goTo(false),
  });
}

/**
 * Gives what was saved, and the text that each has now: typing may have gone on.
 * @returns {Promise<(Unsaved & {path: string, now: string | undefined})[]>}
 */
export async function saveTemplates() {
  const texts = eachUnsaved("text");
  /** @type {Record<string, string>} */
  const saved = await post("save-templates", { texts, bases: eachUnsaved("base") });
  return Object.entries(saved).map(([path, base]) => {
    const now = unsaved.get(path)?.text;
    put(path, undefined);
    forgetEditsOf(path);
    return { path, text: texts[path], base, now };
  });
}

export function discardTemplates() {
  for (const path of [...unsaved.keys()]) put(path, undefined);
}
