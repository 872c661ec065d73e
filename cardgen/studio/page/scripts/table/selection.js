/** @typedef {{key: string, id: string, at: number[]}} Corner */

/** The chosen cells. They are known by card and column, so they stay chosen when rows move. */
export class Selection {
  /** The cell in hand, and the range's opposite corner. @type {Corner[]} */
  #corners = [];

  /** @param {import("./sheet.js").Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.goTo(0, 0);
  }

  /** @param {number} row @param {number} column @param {boolean} [isExtending] */
  goTo(row, column, isExtending = false) {
    const { rows, columns } = this.sheet;
    const at = [within(row, rows.length), within(column, columns.length)];
    const corner = { key: rows[at[0]], id: columns[at[1]]?.id, at };
    this.#corners = [isExtending ? this.#corners[0] : corner, corner];
  }

  /** Where a card or column has gone, its neighbour is taken. @param {Corner} corner */
  #placeOf({ key, id, at }) {
    const { rows, columns } = this.sheet;
    const row = rows[at[0]] === key ? at[0] : rows.indexOf(key);
    const column = columns.findIndex((each) => each.id === id);
    return [
      row < 0 ? within(at[0], rows.length) : row,
      column < 0 ? within(at[1], columns.length) : column,
    ];
  }

  get inHand() {
    return this.#placeOf(this.#corners[0]);
  }

  get far() {
    return this.#placeOf(this.#corners[1]);
  }

  get range() {
    const [[row, column], [farRow, farColumn]] = [this.inHand, this.far];
    return {
      top: Math.min(row, farRow),
      left: Math.min(column, farColumn),
      bottom: Math.max(row, farRow),
      right: Math.max(column, farColumn),
    };
  }

  get keys() {
    const { top, bottom } = this.range;
    return this.sheet.rows.slice(top, bottom + 1);
  }

  get columns() {
    const { left, right } = this.range;
    return this.sheet.columns.slice(left, right + 1);
  }

  get texts() {
    const { keys, columns, sheet } = this;
    return keys.map((key) => columns.map((column) => sheet.textAt(key, column)));
  }
}

/** @param {number} index @param {number} length */
const within = (index, length) => Math.max(Math.min(index, length - 1), 0);
