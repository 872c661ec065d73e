// Choosing cells with the mouse and the keyboard.

/** @typedef {import("./grid.js").Grid} Grid */

/** @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const FAR = 1e9;

/** Gives whether the key was one that moves. @param {Grid} grid @param {KeyboardEvent} event */
export function steer(grid, { key, ctrlKey, metaKey, shiftKey }) {
  const { selection, sheet, rowsInView } = grid;
  const isCommand = ctrlKey || metaKey;
  if (isCommand && key === "a") return chooseRows(selection, 0, FAR);
  if (shiftKey && key === " ") return chooseRows(selection, selection.inHand[0], selection.far[0]);
  const isExtending = shiftKey && key !== "Tab";
  const [row, column] = isExtending ? selection.far : selection.inHand;
  const step =
    {
      Home: [isCommand ? -FAR : 0, -FAR],
      End: [isCommand ? FAR : 0, FAR],
      PageUp: [-rowsInView, 0],
      PageDown: [rowsInView, 0],
      Tab: [0, shiftKey ? -1 : 1],
    }[key] ?? ARROWS[key]?.map((by) => by * (isCommand ? FAR : 1));
  // At a row's end, Tab leaves the table.
  if (!step || (key === "Tab" && !sheet.columns[column + step[1]])) return false;
  selection.goTo(row + step[0], column + step[1], isExtending);
  grid.reveal(selection.far);
  return true;
}

/** @param {Grid["selection"]} selection @param {number} from @param {number} to */
function chooseRows(selection, from, to) {
  selection.goTo(from, 0);
  selection.goTo(to, FAR, true);
  return true;
}

/** A press chooses a cell or a row, and a drag a range. @param {Grid} grid @param {MouseEvent} press @param {() => void} onchange */
export function dragOver(grid, press, onchange) {
  const { selection } = grid;
  const [first, column] = grid.placeAt(press);
  const from = press.shiftKey ? selection.inHand : [first, column];
  /** @param {MouseEvent} event */
  function reach(event) {
    const [row, at] = grid.placeAt(event);
    selection.goTo(from[0], from[1]);
    if (column < 0) chooseRows(selection, from[0], row);
    else selection.goTo(row, at < 0 ? selection.far[1] - 1 : at, true);
    if (event !== press) grid.reveal([selection.far[0], column < 0 ? 0 : selection.far[1]]);
    onchange();
  }
  const drag = new AbortController();
  addEventListener("mousemove", reach, drag);
  addEventListener("mouseup", () => drag.abort(), drag);
  reach(press);
}
