// Putting many cells at once: pasting, filling down and emptying.
import { plural } from "../dom.js";
import { changeCards, newKey } from "../edits/cards.js";
import { valueFor } from "../edits/values.js";
import { toast } from "../notices.js";
import { deckOf } from "../store.js";

/** @typedef {import("./selection.js").Selection} Selection */
/** @typedef {import("../edits/unsaved.js").Step["show"]} Show */

/**
 * From the range's first cell on, as one step. Rows past the last are new cards.
 * @param {Selection} selection @param {string[][]} cells @param {string} verb @param {Show} show
 */
function put(selection, cells, verb, show) {
  const { sheet, range } = selection;
  const columns = sheet.columns.slice(range.left);
  const width = cells.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  if (width > columns.length)
    return toast(`That has ${width} columns, and only ${columns.length} fit here.`, true);
  /** @type {string[]} */
  const locks = [];
  /** @type {[string, Values][]} */
  const rows = cells.map((row, index) => {
    const key = sheet.rows[range.top + index] ?? newKey();
    const values = columns.slice(0, row.length).flatMap((column, at) => {
      if (row[at] === sheet.textAt(key, column)) return [];
      const lock = sheet.lockOn(key, column);
      if (lock) locks.push(lock);
      return column.field && !lock ? [[column.id, valueFor(column.field, row[at])]] : [];
    });
    return [key, Object.fromEntries(values)];
  });
  const changed = rows.filter(([, values]) => Object.keys(values).length);
  if (changed.length)
    changeCards(changed, { label: `${verb} ${plural(changed.length, "card")}`, show }, sheet.deck);
  const unadded = rows.slice(sheet.rows.length - range.top).length;
  const noRoom = unadded > 0 && deckOf(sheet.deck)?.locked;
  if (noRoom) toast(`${plural(unadded, "card")} could not be added. ${noRoom}`, true);
  else if (locks.length) toast(`${plural(locks.length, "cell")} left unchanged. ${locks[0]}`, true);
  selection.goTo(range.top, range.left);
  selection.goTo(range.top + cells.length - 1, range.left + cells[0].length - 1, true);
}

/** A block is repeated over a range that it fits a whole number of times. @param {Selection} selection @param {string[][]} block @param {Show} show */
export function paste(selection, block, show) {
  const { sheet, range, keys, columns } = selection;
  /** @param {string} text @param {number} at */
  const isHeader = (text, at) => text === sheet.columns[range.left + at]?.header;
  const rows = block.length > 1 && block[0].every(isHeader) ? block.slice(1) : block;
  const [height, width] = [rows.length, rows[0].length];
  const repeats = keys.length > 0 && keys.length % height === 0 && columns.length % width === 0;
  const tiled = keys.map((_, row) => columns.map((_, at) => rows[row % height][at % width] ?? ""));
  put(selection, repeats ? tiled : rows, "Paste into", show);
}

/** From the range's first row, or else from the row above. @param {Selection} selection @param {Show} show */
export function fillDown(selection, show) {
  const { sheet, range, keys, columns } = selection;
  const from = keys.length > 1 ? keys[0] : sheet.rows[range.top - 1];
  if (!from) return;
  const texts = columns.map((column) => sheet.textAt(from, column));
  put(
    selection,
    keys.map(() => texts),
    "Fill down",
    show,
  );
}

/** @param {Selection} selection @param {Show} show */
export function empty(selection, show) {
  const cells = selection.texts.map((row) => row.map(() => ""));
  if (cells.length) put(selection, cells, "Empty cells of", show);
}
