import { saveEdits } from "../edits/saving.js";
import { templateEditOf, templateEdits } from "../edits/templates.js";
import { makeEdits } from "../edits/unsaved.js";

/** @typedef {import("../edits/unsaved.js").TemplateEdit} Unsaved */

export const unsaved = {
  get: templateEditOf,
  has: (/** @type {string} */ path) => Boolean(templateEditOf(path)),
  get size() {
    return templateEdits().length;
  },
  keys: () => templateEdits().map(([path]) => path),
  [Symbol.iterator]: () => templateEdits().values(),
};

/** @param {"text" | "base"} part */
export const eachUnsaved = (part) =>
  Object.fromEntries(templateEdits().map(([path, own]) => [path, own[part]]));

/**
 * @param {string} path @param {Unsaved | undefined} next
 * @param {{label: string, isTyped?: boolean, show(isUndone: boolean): unknown}} step
 */
export const keep = (path, next, { label, isTyped, show }) =>
  makeEdits([[path, next]], { label, show, typedIn: isTyped ? path : undefined });

/** @returns {Promise<(Unsaved & {path: string, now: string | undefined})[]>} */
export async function saveTemplates() {
  const sent = templateEdits();
  await saveEdits((_, edit) => "text" in edit);
  return sent.map(([path, { text, base }]) => ({ path, text, base, now: undefined }));
}

export function discardTemplates() {}
