import { clashNotice, written } from "../cards/conflicts.js";
import { Draft } from "../cards/draft.js";
import { asAStep, draftOf, drafts, looseDrafts, saveDrafts } from "../cards/drafts.js";
import { button, fill, h, offer, plural, select, titled } from "../dom.js";
import { matches, wordsOf } from "../gallery/search.js";
import { notice, toast } from "../notices.js";
import { coalesced, get } from "../server.js";
import { cardOf, deckOf, goTo, on, state } from "../store.js";
import { rowsIn } from "./pasted.js";

const ROWS_AT_ONCE = 200;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const order = new Intl.Collator("en", { numeric: true });

/** @param {Field} field @param {string} text @returns {Value} */
const valueFor = ({ many }, text) => (many ? text.split(/\s*;\s*/).filter(Boolean) : text);

/** @returns {View} */
export function tableView() {
  /** By key. @type {{rows: Record<string, Values>, columns: string[], locked: string | null}} */
  let saved = { rows: {}, columns: [], locked: null };
  /** A card's key, or a card that is not saved yet. @type {(string | Draft)[]} */
  let rows = [];
  let [sortedBy, direction, most] = ["", 1, ROWS_AT_ONCE];
  /** The row and the column of the cell in hand. */
  let at = [0, 0];
  /** @type {HTMLTextAreaElement | null} */
  let editor = null;

  const deck = select("Deck", [], () => refresh());
  const search = h("input", {
    type: "search",
    ariaLabel: "Search",
    placeholder: "Search, or field:value",
    oninput: () => draw(),
  });
  const add = button("Add a card", () =>
    put(
      rows.length,
      Math.max(
        fields().findIndex(({ name }) => name === "name"),
        0,
      ),
      [["New card"]],
    ),
  );
  const saveButton = button("Save", save, { className: "primary", title: "Ctrl+S" });
  const [tally, notices] = [h("span", { className: "muted tally", role: "status" }), h("div")];
  const [head, body] = [h("tr"), h("tbody", { onkeydown })];
  const more = button("Show more", () => {
    most += ROWS_AT_ONCE;
    draw();
  });
  const element = h(
    "section",
    "table",
    h("div", "toolbar", deck, search, tally, add, saveButton),
    notices,
    h(
      "div",
      "scroll",
      h("table", { role: "grid", ariaLabel: "Cards" }, h("thead", "", head), body),
      more,
    ),
  );

  const fields = () =>
    saved.columns.flatMap(
      (name) => deckOf(deck.value)?.fields.filter((field) => field.name === name) ?? [],
    );
  /** @param {string | Draft} row */
  const draftIn = (row) => (typeof row === "string" ? draftOf(row) : row);
  /** @param {Field} field */
  const isEditable = (field) => !saved.locked && field.type !== "effect";

  /** @param {string | Draft} row @param {Field} field */
  function textAt(row, { name, type }) {
    if (type === "effect") return cardOf(`${row}`)?.fields[name]?.replaceAll("**", "") ?? "";
    return written((draftIn(row)?.values ?? saved.rows[`${row}`])?.[name]);
  }

  const refresh = coalesced(async () => {
    offer(
      deck,
      state.game.decks.map((each) => [each.id, each.title]),
    );
    if (!deck.value) return;
    saved = await get("rows", { deck: deck.value });
    for (const draft of drafts)
      if (saved.rows[draft.key] && !draft.isSending)
        draft.meet({ ...draft.form, values: saved.rows[draft.key] });
    draw();
  });

  function draw() {
    if (editor) return;
    const words = wordsOf(search.value);
    const cards = state.game.cards.filter((card) => saved.rows[card.key] && matches(card, words));
    // By the saved values, so that a row stays where it is while it is edited.
    const sortKey = (/** @type {Card} */ card) => card.fields[sortedBy] ?? "";
    if (sortedBy)
      cards.sort(
        (a, b) => +!sortKey(a) - +!sortKey(b) || direction * order.compare(sortKey(a), sortKey(b)),
      );
    rows = [
      ...cards.map((card) => card.key),
      ...looseDrafts(deck.value).filter((draft) => !draft.isOrphan),
    ];
    const hadFocus = body.contains(document.activeElement);
    fill(head, fields().map(header));
    fill(
      body,
      rows.slice(0, most).map((row, index) =>
        h(
          "tr",
          "",
          fields().map((field, column) => cell(row, field, [index, column])),
        ),
      ),
    );
    goToCell(at, hadFocus);
    const clashing = [...drafts].filter((draft) => draft.theirs);
    fill(
      notices,
      saved.locked && !state.game.bundled && notice("info", saved.locked),
      clashing.map((draft) => clashNotice(draft, refresh)),
    );
    tally.textContent =
      plural(rows.length, "card") + (drafts.size ? `, ${drafts.size} unsaved` : "");
    [more.hidden, add.disabled] = [rows.length <= most, Boolean(saved.locked)];
    saveButton.disabled = !drafts.size || clashing.length > 0;
  }

  /** @param {Field} field */
  function header({ name, label }) {
    const sort = () => {
      [direction, sortedBy] = name !== sortedBy ? [1, name] : [-1, direction > 0 ? name : ""];
      draw();
    };
    const ariaSort = name !== sortedBy ? null : direction > 0 ? "ascending" : "descending";
    return h("th", { scope: "col", ariaSort }, button(titled(label), sort, { className: "plain" }));
  }

  /** @param {string | Draft} row @param {Field} field @param {number[]} place */
  function cell(row, field, place) {
    const isChanged = field.name in (draftIn(row)?.changes ?? {});
    return h(
      "td",
      {
        className: isChanged ? "changed" : isEditable(field) ? "" : "muted",
        tabIndex: -1,
        dir: "auto",
        onfocus: () => goToCell(place, false),
        ondblclick: () => edit(),
      },
      textAt(row, field),
    );
  }

  /** @param {number[]} place @param {boolean} takesFocus */
  function goToCell([row, column], takesFocus) {
    body.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    at = [
      Math.max(Math.min(row, body.rows.length - 1), 0),
      Math.max(Math.min(column, fields().length - 1), 0),
    ];
    const own = body.rows[at[0]]?.cells[at[1]];
    own?.setAttribute("tabindex", "0");
    if (takesFocus) own?.focus();
  }

  /** @param {string} [typed] */
  function edit(typed) {
    const [[index, column], own] = [at, body.rows[at[0]].cells[at[1]]];
    const [row, field] = [rows[index], fields()[column]];
    if (editor || saved.locked) return;
    if (!isEditable(field)) return goTo(`${row}`, "cards");
    const input = h("textarea", {
      ariaLabel: titled(field.label),
      value: typed ?? textAt(row, field),
    });
    /** @param {boolean} isKept @param {number[]} [step] */
    const close = (isKept, step) => {
      if (editor !== input) return;
      editor = null;
      if (step) own.focus();
      input.remove();
      if (isKept && input.value !== textAt(row, field)) put(index, column, [[input.value]]);
      if (step) goToCell([index + step[0], column + step[1]], true);
    };
    // The click that ends the edit must first reach its own cell.
    input.onblur = ({ relatedTarget }) =>
      body.contains(/** @type {Node} */ (relatedTarget)) ? setTimeout(close, 0, true) : close(true);
    input.onkeydown = (event) => {
      if (event.key === "Enter" && !(event.shiftKey || event.altKey || event.isComposing))
        close(true, [1, 0]);
      else if (event.key === "Tab") close(true, [0, event.shiftKey ? -1 : 1]);
      else if (event.key === "Escape") close(false, [0, 0]);
      else return;
      event.preventDefault();
      event.stopPropagation();
    };
    editor = input;
    own.append(input);
    input.focus();
    input.selectionStart = input.value.length;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const arrow = ARROWS[event.key];
    if (editor || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) goToCell([at[0] + arrow[0], at[1] + arrow[1]], true);
    else if (["Enter", "F2"].includes(event.key)) edit();
    else if (["Delete", "Backspace"].includes(event.key)) put(at[0], at[1], [[""]]);
    else if (event.key.length === 1) edit(event.key);
    else return;
    event.preventDefault();
  }

  /** Cells from this one on. Rows past the last are new cards. @param {number} top @param {number} left @param {string[][]} cells */
  function put(top, left, cells) {
    const [id, width] = [deck.value, Math.max(...cells.map((row) => row.length))];
    const columns = fields().slice(left, left + width);
    if (columns.length < width)
      return toast(`That has ${width} columns, and only ${columns.length} fit here.`, true);
    if (!columns.every(isEditable))
      return toast(saved.locked ?? "Effects are edited under Cards.", true);
    const owners = cells.map((_, index) => {
      const row = rows[top + index] ?? "";
      const fresh = new Draft(id, `${row}`);
      return (
        draftIn(row) ??
        Object.assign(fresh, { form: { ...fresh.form, values: saved.rows[`${row}`] ?? {} } })
      );
    });
    const change = () => {
      for (const [index, row] of cells.entries())
        for (const [column, text] of row.entries())
          owners[index].set(columns[column].name, valueFor(columns[column], text));
    };
    const isOne = cells.flat().length === 1;
    const label = isOne
      ? `Change ${columns[0].label} of ${owners[0].name}`
      : `Paste into ${plural(owners.length, "card")}`;
    const show = () => {
      [deck.value, location.hash] = [id, "table"];
      return refresh();
    };
    most = Math.max(most, top + cells.length);
    asAStep(owners, change, { label, show });
  }

  async function save() {
    editor?.blur();
    const count = await saveDrafts();
    if (count) toast(`Saved ${plural(count, "card")}`);
    await refresh();
  }

  // A cell is no text box, so the clipboard's events go to the whole page.
  const isInACell = () => !editor && body.contains(document.activeElement);
  addEventListener("paste", (event) => {
    if (isInACell()) put(at[0], at[1], rowsIn(event.clipboardData?.getData("text/plain") ?? ""));
  });
  addEventListener("copy", (event) => {
    if (!isInACell()) return;
    event.clipboardData?.setData("text/plain", textAt(rows[at[0]], fields()[at[1]]));
    event.preventDefault();
  });
  on("drafts", () => element.hidden || draw());
  return { element, refresh, save };
}
