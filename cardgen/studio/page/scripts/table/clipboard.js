// Rows of cells, to and from a spreadsheet. Only the HTML keeps both quotation marks and line breaks.
import { h } from "../dom.js";

// Plain text quotes a cell only for a tab or a line break. Other quotation marks are the cell's own.
const CELL = /(?:"((?:[^"\t\n]|"")*[\t\n](?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;
// What a spreadsheet would take for a formula, a date or another number.
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d*[1-9])?$/;

/** @param {string} text */
function rowsInText(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  for (const [, quoted, plain, end] of lines.matchAll(CELL)) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? plain);
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/** @param {Node} node @returns {string} */
function textIn(node) {
  // A line break in the source is only its layout. Excel keeps a run of spaces as no-break ones.
  if (node instanceof Text)
    return node.data
      .replace(/\s*\n\s*/g, " ")
      .replace(/\u00a0+(?= )/g, (run) => " ".repeat(run.length));
  if (node.nodeName === "BR") return "\n";
  // LibreOffice sends a cell's note along.
  if (!(node instanceof Element) || node.nodeName === "COMMENT") return "";
  const inner = [...node.childNodes].map(textIn).join("");
  return ["P", "DIV"].includes(node.nodeName) ? `${inner}\n` : inner;
}

/** @param {HTMLTableElement} table */
function rowsInTable(table) {
  /** @type {string[][]} */
  const rows = [...table.rows].map(() => []);
  [...table.rows].forEach((row, top) => {
    let left = 0;
    for (const cell of row.cells) {
      while (rows[top][left] !== undefined) left += 1;
      for (const covered of rows.slice(top, top + cell.rowSpan))
        for (let across = 0; across < cell.colSpan; across += 1) covered[left + across] = "";
      rows[top][left] = textIn(cell)
        .replace(/ *\n */g, "\n")
        .trim();
    }
  });
  return rows.map((row) => Array.from(row, (text) => text ?? ""));
}

/** `isSure` is false for mere lines of text, which may be meant for one cell. @param {DataTransfer} data */
export function pastedCells(data) {
  // The page's policy forbids style elements, even in a document that is never shown.
  const html = data.getData("text/html").replace(/<style[\s\S]*?<\/style>/gi, "");
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const table = body.querySelector("table");
  if (table?.rows.length) return { rows: rowsInTable(table), isSure: true };
  const text = data.getData("text/plain");
  // Google Sheets sends one cell as a span.
  if (body.querySelector("[data-sheets-root], [data-sheets-value]"))
    return { rows: [[textIn(body).trim()]], isSure: true };
  return text ? { rows: rowsInText(text), isSure: text.includes("\t") } : null;
}

/** @param {string} text */
function htmlCell(text) {
  const cell = h(
    "td",
    "",
    text.split("\n").flatMap((line, index) => [index > 0 && h("br"), line]),
  );
  if (!PLAIN_NUMBER.test(text)) {
    cell.setAttribute("sdnum", "1033;0;@");
    cell.setAttribute("style", "mso-number-format:'\\@';white-space:pre-wrap");
  }
  for (const each of cell.querySelectorAll("br"))
    each.setAttribute("style", "mso-data-placement:same-cell");
  return cell;
}

/** @param {DataTransfer} data @param {string[][]} rows */
export function copyCells(data, rows) {
  /** @param {string} text */
  const quoted = (text) => (/[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const isOne = rows.flat().length === 1;
  const lines = rows.map((row) => row.map(quoted).join("\t"));
  const table = h(
    "table",
    "",
    rows.map((row) => h("tr", "", row.map(htmlCell))),
  );
  data.setData("text/plain", isOne ? rows[0][0] : lines.join("\n"));
  data.setData("text/html", `<meta charset="utf-8">${table.outerHTML}`);
}
