import { button, fill, h, titled } from "../dom.js";
import { cardEditOf, shownCard } from "../edits/cards.js";

const HEAD = 34;
const NUMBERS = 56;
const [ONE_LINE, TWO_LINES] = [32, 50];
const [NARROWEST, WIDEST, LETTER, PADDING] = [72, 400, 7.6, 34];
const ROWS_MEASURED = 300;
const SPARE_ROWS = 6;

/** The table on screen. Only the rows in view exist, so all have one height. */
export class Grid {
  #head = h("tr");
  #body = h("tbody");
  #widths = h("colgroup");
  #table = h(
    "table",
    { role: "grid", ariaLabel: "Cards", ariaMultiSelectable: "true" },
    this.#widths,
    h("thead", "", this.#head),
    this.#body,
  );
  paper = h("div", "paper", this.#table);
  element = h("div", { className: "scroll", onscroll: () => this.draw() }, this.paper);
  /** Where each column starts, and where the last ends. */
  #edges = [NUMBERS];
  #height = ONE_LINE;
  /** By key. @type {Map<string, HTMLTableRowElement>} */
  #rows = new Map();

  /** @param {import("./selection.js").Selection} selection @param {(id: string) => void} onsort */
  constructor(selection, onsort) {
    this.selection = selection;
    this.sheet = selection.sheet;
    this.onsort = onsort;
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  /** Fit the columns to what they hold. */
  measure() {
    const { sheet } = this;
    const keys = sheet.rows.slice(0, ROWS_MEASURED);
    const texts = sheet.columns.map((column) => keys.map((key) => sheet.textAt(key, column)));
    const wanted = sheet.columns.map(
      ({ header }, index) =>
        Math.max(...[`${header} ↑`, ...texts[index]].map(({ length }) => length)) * LETTER +
        PADDING,
    );
    const isWordy = wanted.some((width) => width > WIDEST) || texts.flat().join().includes("\n");
    this.#height = isWordy ? TWO_LINES : ONE_LINE;
    this.#edges = [NUMBERS];
    for (const [index, width] of wanted.entries())
      this.#edges.push(
        this.#edges[index] + Math.round(Math.min(Math.max(width, NARROWEST), WIDEST)),
      );
    const widths = this.#edges.map((edge, index) => edge - (this.#edges[index - 1] ?? 0));
    fill(
      this.#widths,
      widths.map((width) => h("col", { width: `${width}` })),
    );
    this.#table.style.width = `${this.#edges.at(-1)}px`;
    this.#table.style.setProperty("--row", `${this.#height}px`);
    this.#table.style.setProperty("--lines", isWordy ? "2" : "1");
    fill(
      this.#head,
      h("th", { ariaLabel: "Row" }),
      sheet.columns.map((each) => this.#header(each)),
    );
    this.#rows.clear();
    fill(this.#body);
  }

  /** @param {import("./sheet.js").SheetColumn} column */
  #header({ id, header, field }) {
    const sort = () => this.onsort(id);
    const label = field
      ? button(titled(header), sort, { className: "plain repeats", title: "Sort by this column" })
      : h("span", { className: "muted", title: "This column is not read into the cards" }, header);
    return h("th", { scope: "col" }, label);
  }

  /** A cell's place on the paper. @param {number[]} place @returns {Box} */
  boxOf([row, column]) {
    const [left, right = left] = this.#edges.slice(column);
    return [left, HEAD + row * this.#height, right - left, this.#height];
  }

  /** The column is -1 on the rows' numbers. @param {MouseEvent} event */
  placeAt({ clientX, clientY }) {
    const { left, top } = this.paper.getBoundingClientRect();
    const isOnNumbers = clientX - this.element.getBoundingClientRect().left < NUMBERS;
    const column = isOnNumbers ? -1 : this.#edges.findLastIndex((edge) => edge <= clientX - left);
    return [Math.floor((clientY - top - HEAD) / this.#height), column];
  }

  get rowsInView() {
    return Math.max(Math.floor((this.element.clientHeight - HEAD) / this.#height), 1);
  }

  /** @param {number[]} place */
  reveal(place) {
    const [[x, y, width, height], { element }] = [this.boxOf(place), this];
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = element;
    element.scrollLeft = Math.min(Math.max(scrollLeft, x + width - clientWidth), x - NUMBERS);
    element.scrollTop = Math.min(Math.max(scrollTop, y + height - clientHeight), y - HEAD);
  }

  draw() {
    const { rows, columns, sortedBy, direction } = this.sheet;
    this.paper.style.height = `${HEAD + (rows.length + 1) * this.#height}px`;
    this.#table.ariaRowCount = `${rows.length + 1}`;
    const first = Math.max(Math.floor(this.element.scrollTop / this.#height) - SPARE_ROWS, 0);
    const keys = rows.slice(first, first + this.rowsInView + 2 * SPARE_ROWS);
    for (const [key, row] of this.#rows)
      if (!keys.includes(key) && this.#rows.delete(key)) row.remove();
    const chosen = { ...this.selection.range, inHand: this.selection.inHand };
    keys.forEach((key, index) => {
      const row = this.#rows.get(key) ?? this.#newRow(key);
      // A row that is moved while it is pressed would lose its click.
      if (this.#body.rows[index] !== row) this.#body.insertBefore(row, this.#body.rows[index]);
      this.#dress(row, key, first + index, chosen);
    });
    this.#body.style.translate = `0 ${first * this.#height}px`;
    const sign = direction > 0 ? "ascending" : "descending";
    for (const [index, { id }] of columns.entries())
      this.#head.cells[index + 1].ariaSort = id === sortedBy ? sign : null;
  }

  /** @param {string} key */
  #newRow(key) {
    const cells = this.sheet.columns.map(() => h("td", "", h("div", { dir: "auto" })));
    const row = h("tr", "", h("th", { scope: "row" }), cells);
    this.#rows.set(key, row);
    return row;
  }

  /** @param {HTMLTableRowElement} row @param {string} key @param {number} index @param {Grid["selection"]["range"] & {inHand: number[]}} chosen */
  #dress(row, key, index, { top, left, bottom, right, inHand }) {
    const changes = cardEditOf(key)?.changes ?? {};
    row.className = shownCard(key)?.unsaved ?? "";
    row.ariaRowIndex = `${index + 2}`;
    write(row.cells[0], `${index + 1}`);
    this.sheet.columns.forEach((column, at) => {
      const [cell, text] = [row.cells[at + 1], this.sheet.textAt(key, column)];
      const lock = this.sheet.lockOn(key, column);
      write(/** @type {Element} */ (cell.firstChild), text);
      cell.className = column.id in changes ? "changed" : "";
      cell.id = index === inHand[0] && at === inHand[1] ? "cell-in-hand" : "";
      cell.ariaSelected = `${top <= index && index <= bottom && left <= at && at <= right}`;
      cell.ariaReadOnly = lock && "true";
      cell.title = [text.length * LETTER > WIDEST && text, lock].filter(Boolean).join("\n\n");
    });
  }
}

/** @param {Element} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
