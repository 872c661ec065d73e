import { button, h } from "./dom.js";
import { openReplay } from "./play/replays.js";
import { post } from "./server.js";
import { catchUp } from "./store.js";

const toasts = h("div", { className: "toasts", role: "status" });

/** @param {string} message @param {boolean} [isError] */
export function toast(message, isError = false) {
  const element = h("div", isError ? "toast error" : "toast", message);
  // A dialog lies above all else, so its own faults are shown inside it.
  (document.querySelector("dialog[open]") ?? document.body).append(toasts);
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), isError ? 8000 : 2500);
}

/** @param {string} kind @param {string} message @param {...(HTMLElement | false)} actions */
export const notice = (kind, message, ...actions) =>
  h("div", `notice ${kind}`, h("span", "", message), ...actions);

/** @param {Finding} finding */
const correctButton = ({ correction }) =>
  correction &&
  button(`Change to “${correction.new}”`, () => post("correct", { correction }).then(catchUp));

/** @param {Finding} finding @param {...(HTMLElement | false)} actions */
export function findingRow(finding, ...actions) {
  const { severity, rule, message, hint, file, line, column, length, cell, replay } = finding;
  const letters = [...finding.excerpt];
  const [start, end] = [column - 1, column - 1 + length];
  const parts = [
    letters.slice(Math.max(start - 70, 0), start),
    letters.slice(start, end),
    letters.slice(end, end + 70),
  ];
  const [before, marked, after] = parts.map((part) => part.join(""));
  return h(
    "div",
    `finding ${severity}`,
    h(
      "div",
      "",
      h("p", "", h("span", `tag ${severity}`, severity), " ", message),
      finding.excerpt && h("code", "", before.trimStart(), marked && h("mark", "", marked), after),
      hint && h("p", "muted", hint),
      finding.withheld &&
        h("p", "muted", `Change it in your spreadsheet program: ${finding.withheld}.`),
      h(
        "p",
        { className: "place", title: file },
        `${file.split(/[/\\]/).at(-1)}:${cell ?? line} · ${rule}`,
      ),
    ),
    correctButton(finding),
    replay && button("See it at the table", () => openReplay(replay)),
    ...actions,
  );
}

/** A fault of an unsaved card, which has no place in a file yet. @param {Finding} finding */
export const briefly = ({ severity, message, hint }) =>
  h("p", `fault ${severity}`, hint ? `${message}; ${hint}` : message);

/** @param {string} title @param {...HTMLElement} content */
export function dialog(title, ...content) {
  const close = button("×", () => element.close(), { className: "sign", ariaLabel: "Close" });
  const element = h(
    "dialog",
    { ariaLabel: title, onclose: () => element.remove() },
    h("header", "", h("h2", "", title), close),
    ...content,
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Gives the answer that was pressed, or nothing if the dialog was closed. The first is the usual one.
 * @param {string} title @param {string} question @param {string[]} answers @returns {Promise<string>}
 */
export function ask(title, question, answers) {
  const buttons = answers.map((answer, index) =>
    button(answer, () => box.close(answer), { className: index ? "" : "primary" }),
  );
  const box = dialog(title, h("div", "stack", h("p", "", question), h("div", "row", buttons)));
  return new Promise((done) => box.addEventListener("close", () => done(box.returnValue)));
}

/** For what was made from an earlier version of the game. @param {string} advice */
export const staleNotice = (advice) =>
  notice("warning", `The game has changed since this was made. ${advice}`);
