// The notices above a template: whose it is, and what has become of its file.
import { button, h } from "../dom.js";
import { templateEditOf, templateEdits } from "../edits/templates.js";
import { notice } from "../notices.js";
import { state } from "../store.js";

/** Whether its file has changed since the unsaved edits began. @param {TemplateFile} file */
export const clashes = ({ path, base }) => (templateEditOf(path)?.base ?? base) !== base;

/** @param {string} title @param {string} content */
const version = (title, content) => h("div", "", h("strong", "", title), h("pre", "", content));

/** @param {import("./workbench.js").Workbench} bench @param {TemplateFile} file */
export function noticesOf(bench, file) {
  const { path, name, text, base } = file;
  const mine = templateEditOf(path);
  const strays = templateEdits().filter(([own]) => !bench.fileAt(own));
  return [
    ...strays.map(([own, edited]) =>
      notice(
        "info",
        `${bench.nameOf(own)} has unsaved changes too.`,
        button("Drop them", () => bench.settle(own, undefined, "Revert")),
        h("details", "", h("summary", "", "Show its text"), h("pre", "", edited.text)),
      ),
    ),
    mine &&
      clashes(file) &&
      notice(
        "warning",
        `${name} has been changed elsewhere.`,
        button("Keep mine", () => bench.settle(path, { ...mine, base }, "Keep my")),
        button("Take theirs", () => bench.settle(path, undefined, "Revert")),
        h("div", "theirs pairs", version("Mine", mine.text), version("Theirs", text)),
      ),
  ];
}

/** It stands beside the layers, so that the card does not move when it goes. @param {import("./workbench.js").Workbench} bench @param {TemplateFile} file */
export function ownership(bench, { path, name, own, copy }) {
  if (own || state.game.bundled) return false;
  if (!copy) return h("p", "advice", `${name} is not the game's own, and cannot be changed here.`);
  return h(
    "div",
    "advice",
    h("p", "", `${name} is not the game's own. Your first change makes a copy that is.`),
    button("Copy it into the game", () => bench.copy(path)),
  );
}
