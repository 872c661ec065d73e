// What to say when another program has changed a card under its unsaved edits.
import { button, fill, h, same, select, titled } from "../dom.js";
import { notice } from "../notices.js";
import { cardOf, deckOf, goTo, on, state } from "../store.js";
import { cardEditOf, cardEdits, clashes, isOrphan, newKey, revertCards } from "./cards.js";
import { closeOpenEdit, makeEdits } from "./unsaved.js";
import { written } from "./values.js";

/** @typedef {import("./unsaved.js").CardEdit} CardEdit */

const MOST_NOTICES = 3;
const stay = () => {};

/** Each field that they have changed, or that my edit would change. @param {CardEdit} edit @param {Values} theirs */
function comparison({ deck, was, changes, isDeleted }, theirs) {
  const mine = { ...was, ...changes };
  /** @param {"th" | "td"} tag @param {string[]} texts */
  const row = (tag, texts) =>
    h(
      "tr",
      "",
      texts.map((text) => h(tag, "", text)),
    );
  /** @param {string} name */
  const labelOf = (name) => deckOf(deck)?.fields.find((own) => own.name === name)?.label ?? name;
  const rows = Object.keys({ ...mine, ...theirs })
    .map((name) => [titled(labelOf(name)), written(mine[name]), written(theirs[name])])
    .filter(([, one, other]) => one !== other)
    .map(([label, one, other]) => row("td", [label, isDeleted ? "(deleted)" : one, other]));
  return h("table", "theirs", row("th", ["Field", "Mine", "Theirs"]), rows);
}

/** My changes go on to the card as it now is, or else make a new one. @param {string} from @param {string} to */
function moveEdit(from, to) {
  closeOpenEdit();
  const [edit, card] = [cardEditOf(from), cardOf(to)];
  if (!edit) return;
  const moved = card
    ? { ...edit, name: card.name, was: card.values }
    : { ...edit, was: null, changes: { ...edit.was, ...edit.changes } };
  const entries = new Map([[from, /** @type {CardEdit | undefined} */ (undefined)]]).set(to, moved);
  makeEdits([...entries], { label: `Keep my edits of ${edit.name}`, show: stay });
  if (from !== to) goTo(to, location.hash === "#table" ? "table" : "cards");
}

/** @param {string} key @param {CardEdit} edit */
const dropButton = (key, { name }) =>
  button("Drop my edits", () =>
    revertCards([key], { label: `Revert my edits of ${name}`, show: stay }),
  );

/** @param {string} key @param {CardEdit} edit @param {Card} card */
const clashNotice = (key, edit, card) =>
  notice(
    "warning",
    `${edit.name} has been changed in ${card.file} since you began.`,
    button(edit.isDeleted ? "Delete it anyway" : "Apply my edits to it", () => moveEdit(key, key)),
    dropButton(key, edit),
    comparison(edit, card.values),
  );

/** The card that is most like the lost one is offered first. @param {string} key @param {CardEdit} edit */
function orphanNotice(key, edit) {
  const old = Object.entries(edit.was ?? {});
  /** @param {Card} card */
  const likeness = (card) => old.filter(([name, value]) => same(card.values[name], value)).length;
  const cards = state.game.cards.filter((card) => card.deck === edit.deck && !cardEditOf(card.key));
  const ranked = cards.toSorted((a, b) => likeness(b) - likeness(a));
  const heir = select(
    "Card for my edits",
    ranked.map(({ key, name }) => [key, name]),
    compare,
  );
  let table = h("table");
  const element = notice(
    "warning",
    `${edit.name || "A card"} has been renamed or deleted since you began to edit it.`,
    cards.length > 0 &&
      h(
        "div",
        "row",
        button("Put my edits on", () => moveEdit(key, heir.value)),
        heir,
      ),
    Boolean(deckOf(edit.deck) && !edit.isDeleted) &&
      button("Keep mine as a new card", () => moveEdit(key, newKey())),
    dropButton(key, edit),
    table,
  );
  function compare() {
    const next = comparison(edit, cardOf(heir.value)?.values ?? {});
    table.replaceWith(next);
    table = next;
  }
  compare();
  return element;
}

/** It shows above every view. */
export function conflictsBanner() {
  const element = h("div", { className: "banners conflicts", ariaLive: "polite" });
  /** @type {unknown} */
  let drawn;
  function show() {
    const open = cardEdits().filter(([key, edit]) => isOrphan(key, edit) || clashes(key, edit));
    const first = open.slice(0, MOST_NOTICES);
    const facts = [first, open.length, open.length && state.game.revision];
    // A button that is drawn again while it is pressed would lose its click.
    if (same(facts, drawn)) return;
    drawn = facts;
    const dropAll = () =>
      revertCards(
        open.map(([key]) => key),
        { label: "Revert my edits", show: stay },
      );
    fill(
      element,
      first.map(([key, edit]) => {
        const card = cardOf(key);
        return card ? clashNotice(key, edit, card) : orphanNotice(key, edit);
      }),
      open.length > first.length &&
        notice(
          "warning",
          `${open.length - first.length} more of your edited cards have been changed elsewhere.`,
          button("Drop my edits of them all", dropAll),
        ),
    );
  }
  on("edits", show);
  on("game", show);
  show();
  return element;
}
