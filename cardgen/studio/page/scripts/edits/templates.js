// The templates that have unsaved edits.
import { allEdits, editOf } from "./unsaved.js";

/** @typedef {import("./unsaved.js").TemplateEdit} TemplateEdit */

/** @param {string} path */
export const templateEditOf = (path) => /** @type {TemplateEdit | undefined} */ (editOf(path));

export const templateEdits = () =>
  /** @type {[string, TemplateEdit][]} */ (allEdits().filter(([, edit]) => "text" in edit));

/** By path. */
export const unsavedTexts = () =>
  Object.fromEntries(templateEdits().map(([path, { text }]) => [path, text]));
