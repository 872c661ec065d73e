import { lockNotice } from "../cards/locks.js";
import { saveCards } from "../cards/saving.js";
import { button, fill, h, offer, plural, select } from "../dom.js";
import {
  cardEditOf,
  cardEdits,
  changeCards,
  deleteCards,
  newKey,
  revertCards,
  shownCard,
} from "../edits/cards.js";
import { RefusedCard } from "../edits/saving.js";
import { toast } from "../notices.js";
import { coalesced, get } from "../server.js";
import { cardOf, deckOf, goTo, on, state } from "../store.js";
import { copyCells, pastedCells } from "./clipboard.js";
import { Editor } from "./editor.js";
import { empty, fillDown, paste } from "./filling.js";
import { Grid } from "./grid.js";
import { Selection } from "./selection.js";
import { Sheet } from "./sheet.js";
import { ARROWS, dragOver, steer } from "./steering.js";

/** @returns {View} */
export function tableView() {
  const sheet = new Sheet();
  const selection = new Selection(sheet);
  const grid = new Grid(selection, sortBy);
  const editor = new Editor(returnTo);
  let wasInView = false;

  const deck = select("Deck", [], () => refresh());
  const search = h("input", {
    type: "search",
    ariaLabel: "Search",
    placeholder: "Search, or field:value",
    oninput: arrange,
  });
  /** The cell in hand gets the focus back. @param {string} label @param {() => void} act @param {string} title */
  const tool = (label, act, title) => button(label, () => [act(), show(true)], { title });
  const add = tool("Add a card", addCard, "Add a row at the end");
  const down = tool("Fill down", () => fillDown(selection, returnHere()), "Ctrl+D");
  const remove = tool("Delete rows", () => changeRows(deleteCards, "Delete"), "Ctrl+minus");
  const revert = tool("Revert rows", () => changeRows(revertCards, "Revert"), "As they were saved");
  const saveButton = button("Save", save, { className: "primary", title: "Ctrl+S" });
  const [tally, notices] = [h("span", { className: "muted tally", role: "status" }), h("div")];
  const tools = h("div", "toolbar", deck, search, tally, add, down, remove, revert, saveButton);
  const element = h("section", "table", tools, notices, grid.element);
  grid.paper.append(editor.element);

  const cellInHand = () => {
    const [row, column] = selection.inHand;
    return { key: sheet.rows[row], column: sheet.columns[column] };
  };

  const refresh = coalesced(async () => {
    offer(
      deck,
      state.game.decks.map((each) => [each.id, each.title]),
    );
    const isComingUp = !wasInView;
    wasInView = true;
    if (isComingUp) deck.value = shownCard(state.selected)?.deck ?? deck.value;
    const [id, before] = [deck.value, JSON.stringify(sheet.columns)];
    if (!id) return;
    // Until its columns come, the sheet is empty or another deck's.
    if (id === sheet.deck) show();
    else add.disabled = true;
    const { columns } = await get("columns", { deck: id });
    const isAnother = id !== sheet.deck;
    if (isAnother) editor.close(true);
    sheet.deck = id;
    sheet.setColumns(columns);
    if (isAnother || isComingUp) sheet.arrange();
    if (isAnother || isComingUp || before !== JSON.stringify(sheet.columns)) grid.measure();
    if (isAnother) selection.goTo(0, 0);
    fill(notices, lockNotice(id));
    show();
    if (isAnother || isComingUp) reveal(state.selected, cellInHand().column?.id);
  });

  /** @param {boolean} [takesFocus] */
  function show(takesFocus = false) {
    sheet.follow();
    if (editor.open && !shownCard(editor.open.key)) return editor.close(true);
    grid.draw();
    const { key, column } = cellInHand();
    editor.rest(
      grid.boxOf(selection.inHand),
      column?.header ?? "",
      column ? sheet.textAt(key, column) : "",
    );
    if (takesFocus) editor.element.focus({ preventScroll: true });
    if (key && document.activeElement === editor.element) state.selected = key;
    const [{ keys, columns, range }, unsaved] = [selection, cardEdits().length];
    tally.textContent = plural(sheet.rows.length, "card") + (unsaved ? `, ${unsaved} unsaved` : "");
    add.disabled = !sheet.deck || sheet.deck !== deck.value || Boolean(deckOf(sheet.deck)?.locked);
    down.disabled = !range.bottom || columns.every((each) => sheet.lockOn(keys.at(-1) ?? "", each));
    remove.disabled = !keys.length || keys.some((each) => cardOf(each)?.stays);
    revert.disabled = !keys.some(cardEditOf);
    saveButton.disabled = !unsaved;
  }

  function arrange() {
    sheet.search = search.value;
    sheet.arrange();
    show();
    grid.reveal(selection.inHand);
  }

  /** @param {string} id */
  function sortBy(id) {
    const next = sheet.direction > 0 ? id : "";
    [sheet.direction, sheet.sortedBy] = id === sheet.sortedBy ? [-1, next] : [1, id];
    sheet.arrange();
    grid.element.scrollTop = 0;
    show();
  }

  /** @param {string} key @param {string | null} [id] the column's */
  function reveal(key, id) {
    const [row, column] = [
      sheet.rows.indexOf(key),
      sheet.columns.findIndex((own) => own.id === id),
    ];
    if (row >= 0) selection.goTo(row, column < 0 ? selection.inHand[1] : column);
    grid.reveal(selection.inHand);
    show();
  }

  /** @param {string} key @param {string | null} [id] */
  function returnTo(key, id) {
    const own = shownCard(key)?.deck ?? sheet.deck;
    return async () => {
      [wasInView, deck.value] = [true, own];
      goTo(key, "table");
      await refresh();
      reveal(key, id);
    };
  }

  const returnHere = () => returnTo(cellInHand().key, cellInHand().column?.id);

  function addCard() {
    const key = newKey();
    changeCards([[key, {}]], { label: "Add a card", show: returnTo(key) }, sheet.deck);
    reveal(key, (sheet.columns.find(({ id }) => id === "name") ?? sheet.columns[0]).id);
  }

  /** @param {typeof deleteCards} change @param {string} verb */
  function changeRows(change, verb) {
    const { keys } = selection;
    const what = keys.length > 1 ? plural(keys.length, "card") : shownCard(keys[0])?.name;
    change(keys, { label: `${verb} ${what}`, show: returnHere() });
  }

  async function save() {
    const count = cardEdits().length;
    try {
      const files = await saveCards(() => true);
      if (files.length) toast(`Saved ${plural(count, "card")} in ${files.join(", ")}`);
    } catch (error) {
      if (error instanceof RefusedCard) {
        if (!sheet.rows.includes(error.key)) search.value = sheet.search = "";
        await returnTo(error.key, error.field)();
        show(true);
      }
      throw error;
    }
  }

  /** @param {boolean} isTypedOver */
  function openCell(isTypedOver) {
    const { key, column } = cellInHand();
    const lock = key && column && sheet.lockOn(key, column);
    if (key && column?.field?.type === "effect" && !isTypedOver) return goTo(key, "cards");
    if (lock) toast(lock, true);
    if (lock || !key || !column?.field) return show();
    selection.goTo(selection.inHand[0], selection.inHand[1]);
    grid.reveal(selection.inHand);
    editor.begin(key, column.field, sheet.textAt(key, column), isTypedOver);
  }

  /** Gives whether the key was the table's. @param {KeyboardEvent} event */
  function keyInAnOpenCell(event) {
    const { key, shiftKey, altKey } = event;
    const [row, column] = selection.inHand;
    const isABreak = key === "Enter" && (shiftKey || altKey || event.ctrlKey);
    if (isABreak) return document.execCommand("insertText", false, "\n");
    const arrow = editor.open?.isTypedOver && !shiftKey ? ARROWS[key] : undefined;
    const step = { Enter: [1, 0], Tab: [0, shiftKey ? -1 : 1], Escape: [0, 0] }[key] ?? arrow;
    if (!step) return false;
    editor.close(key !== "Escape");
    selection.goTo(row + step[0], column + step[1]);
    grid.reveal(selection.inHand);
    return true;
  }

  /** Gives whether the key was the table's. @param {KeyboardEvent} event */
  function keyOnACell(event) {
    const key = event.ctrlKey || event.metaKey ? `Ctrl+${event.key}` : event.key;
    if (["Enter", "F2"].includes(key)) openCell(false);
    else if (["Delete", "Backspace"].includes(key)) empty(selection, returnHere());
    else if (key === "Ctrl+d") down.click();
    else if (key === "Ctrl+-") remove.click();
    else return !event.altKey && steer(grid, event);
    return true;
  }

  editor.element.onkeydown = (event) => {
    if (event.isComposing || !(editor.open ? keyInAnOpenCell(event) : keyOnACell(event))) return;
    event.preventDefault();
    show();
  };
  editor.element.oninput = () => (editor.open ? editor.hold() : openCell(true));
  editor.element.oncopy = editor.element.oncut = (event) => {
    if (editor.open || !event.clipboardData || !sheet.rows.length) return;
    event.preventDefault();
    copyCells(event.clipboardData, selection.texts);
    if (event.type === "cut") empty(selection, returnHere());
  };
  editor.element.onpaste = (event) => {
    const pasted = event.clipboardData && pastedCells(event.clipboardData);
    if (editor.open && pasted && !pasted.isSure) return;
    event.preventDefault();
    if (!pasted)
      return toast("That is not text. Drop a picture on its card, in the Gallery.", true);
    const [only, ...others] = pasted.rows.flat();
    if (editor.open && !others.length) return document.execCommand("insertText", false, only);
    editor.close(false);
    paste(selection, pasted.rows, returnHere());
    show();
  };
  /** @param {MouseEvent} event */
  const isOnTheRows = ({ target }) => target instanceof Element && target.closest("tbody");
  grid.paper.onmousedown = (event) => {
    if (event.button || !(isOnTheRows(event) || event.target === grid.paper)) return;
    event.preventDefault();
    editor.close(true);
    dragOver(grid, event, () => show(true));
  };
  grid.paper.ondblclick = (event) => isOnTheRows(event) && openCell(false);
  addEventListener("hashchange", () => {
    if (element.hidden || location.hash !== "#table") wasInView = false;
    if (location.hash !== "#table") editor.close(true);
  });
  on("edits", () => element.hidden || show());
  return { element, refresh, save };
}
