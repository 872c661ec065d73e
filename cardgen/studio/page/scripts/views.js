export { savedFirst } from "./edits/saving.js";
export { hasUnsavedEdits } from "./edits/unsaved.js";
