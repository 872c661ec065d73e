import { h, labelled } from "../dom.js";
import { changeDialog, checkbox } from "./preview.js";

/** Opens the dialog, and gives whether anything was replaced. */
export async function findAndReplace() {
  if (document.querySelector("dialog[open]")) return false;
  const [sought, replacement] = [h("input"), h("input")];
  const [[wholeRow, whole], [caseRow, cased]] = [checkbox("Whole words"), checkbox("Match case")];
  const controls = [
    h("div", "pairs", labelled("Find", sought), labelled("Replace with", replacement)),
    h("div", "row options", wholeRow, caseRow),
  ];
  return changeDialog("Find and replace", "Replace", controls, () =>
    sought.value
      ? {
          action: "replace",
          subject: sought.value,
          new: replacement.value,
          whole_word: whole.checked,
          match_case: cased.checked,
        }
      : null,
  );
}
