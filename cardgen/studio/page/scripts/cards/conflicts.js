// What to say when a card has changed under its unsaved edits.
import { button, h, same, select, titled } from "../dom.js";
import { notice } from "../notices.js";
import { get } from "../server.js";
import { goTo, state } from "../store.js";
import { asAStep, draftOf } from "./drafts.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Value | undefined} value */
export const written = (value) =>
  Array.isArray(value) && value.every((item) => typeof item === "string")
    ? value.join("; ")
    : typeof value === "string" || !value
      ? (value ?? "")
      : JSON.stringify(value);

/** @param {string[]} head @param {string[][]} rows */
function valueTable(head, rows) {
  /** @param {"th" | "td"} cell @param {string[]} texts */
  const row = (cell, texts) =>
    h(
      "tr",
      "",
      texts.map((text) => h(cell, "", text)),
    );
  return (
    rows.length > 0 &&
    h(
      "table",
      "theirs",
      row("th", head),
      rows.map((texts) => row("td", texts)),
    )
  );
}

/** @param {Draft} draft @param {boolean} keepsMine @param {() => unknown} show */
export function settle(draft, keepsMine, show) {
  const label = `${keepsMine ? "Keep" : "Revert"} my edits of ${draft.name}`;
  asAStep([draft], () => draft.settle(keepsMine), { label, show });
  return show();
}

/** With the fields that the page and the file have both changed. @param {Draft} draft @param {() => unknown} show */
export function clashNotice(draft, show) {
  const { changes, form, theirs } = draft;
  const rows = Object.keys(changes)
    .filter((name) => !same(theirs?.values[name], form.values[name]))
    .map((name) => [titled(name), written(changes[name]), written(theirs?.values[name])]);
  return notice(
    "warning",
    `${draft.name} has been changed in ${form.file || "its file"} since you began.`,
    button("Apply my edits to it", () => settle(draft, true, show)),
    button("Drop my edits", () => settle(draft, false, show)),
    valueTable(["Field", "Mine", "Theirs"], rows),
  );
}

/** The card that is most like the lost one is offered first. @param {Draft} draft */
export function orphanNotice(draft) {
  const old = Object.entries(draft.seen.fields);
  /** @param {Card} card */
  const likeness = (card) => old.filter(([name, value]) => card.fields[name] === value).length;
  const cards = state.game.cards.filter(({ deck, key }) => deck === draft.deck && !draftOf(key));
  const heir = select(
    "Card for my edits",
    cards.toSorted((a, b) => likeness(b) - likeness(a)).map(({ key, name }) => [key, name]),
  );
  /** @param {string} key */
  async function adopt(key) {
    const form = await get("form", { deck: draft.deck, key });
    asAStep([draft], () => draft.adopt(key, form), {
      label: `Move my edits of ${draft.seen.name}`,
      show() {},
    });
    if (key) goTo(key, "cards");
  }
  const rows = Object.entries(draft.changes).map(([name, value]) => [titled(name), written(value)]);
  return notice(
    "warning",
    `${draft.seen.name} has been renamed or deleted since you began to edit it.`,
    cards.length > 0 &&
      h(
        "div",
        "row",
        button("Put my edits on", () => adopt(heir.value)),
        heir,
      ),
    button("Keep mine as a new card", () => adopt("")),
    button("Drop my edits", () => settle(draft, false, () => {})),
    valueTable(["Field", "Mine"], rows),
  );
}
