// A bare file: how it was read, and making a game of it.
import { button, h, labelled, pair, plural, select, titled } from "../dom.js";
import { record } from "../history.js";
import { makeGame } from "../new-game.js";
import { pixelsFor } from "../pictures.js";
import { address, post } from "../server.js";
import { catchUp, state } from "../store.js";

const DESIGN_WIDTH = 112;
/** @type {Record<string, string>} */
const ROLE_NAMES = {
  count: "Number of copies",
  text: "Card text",
  flavor: "Flavor text",
  art: "Picture",
  lead: "Lead-in",
};

/** @param {string} label @param {Wishes} before @param {Wishes} after */
async function wish(label, before, after) {
  /** @param {Wishes} wishes */
  const read = (wishes) => async () => {
    await post("set-reading", wishes);
    await catchUp();
  };
  await read(after)();
  record({ label, owners: [], undo: read(before), redo: read(after) });
}

/** @param {Wishes} wishes @param {string} part @param {boolean} isKept @returns {Wishes} */
function withPart(wishes, part, isKept) {
  const { keep, skip } = wishes;
  const [undone, added] = isKept ? [skip, keep] : [keep, skip];
  const lists = undone.includes(part)
    ? [undone.filter((each) => each !== part), added]
    : [undone, [...added, part]];
  return { ...wishes, keep: lists[Number(isKept)], skip: lists[Number(!isKept)] };
}

/** @param {SheetReading} reading @param {SheetReading["lists"][0]} list @param {Column} column @param {string} role @returns {Wishes} */
function withRole({ wishes, shared }, { columns, prefix }, column, role) {
  /** @param {string} own */
  const others = (own) =>
    columns.filter((each) => each !== column && each.role === own).map((each) => each.header);
  const use = { ...wishes.use };
  if (column.role in use || prefix + column.role in use)
    use[prefix + column.role] = others(column.role).join(",") || "none";
  if (!role)
    return {
      ...wishes,
      use,
      keep: wishes.keep.filter((each) => each !== prefix + column.header),
      skip: [...wishes.skip, prefix + column.header],
    };
  use[prefix + role] = [...(shared.includes(role) ? others(role) : []), column.header].join(",");
  return { ...wishes, use };
}

/** @param {Wishes} wishes @param {string[]} names @param {Column} column @param {string} name @returns {Wishes} */
function withName(wishes, names, { header: old, role }, name) {
  /** @param {string[]} list */
  const renamed = (list) => list.map((each) => (each === old ? name : each));
  const use = Object.entries(wishes.use).map(([role, own]) => [
    role,
    renamed(own.split(",")).join(),
  ]);
  // An answer about the copies is kept under the column's old name.
  if (role === "count") use.push([role, name]);
  const [keep, skip, columns] = [wishes.keep, wishes.skip, names].map(renamed);
  return { ...wishes, use: Object.fromEntries(use), keep, skip, columns };
}

/** For a sheet with no header. @param {Wishes} wishes @param {string[]} names @param {Column} column */
function nameBox(wishes, names, column) {
  const old = column.header;
  const box = h("input", { value: old, ariaLabel: `Name of column ${names.indexOf(old) + 1}` });
  box.onchange = async () => {
    const name = box.value.trim();
    try {
      await wish(`Name the column ${name}`, wishes, withName(wishes, names, column, name));
    } catch (error) {
      box.value = old;
      throw error;
    }
  };
  return box;
}

/** @param {SheetReading} reading @param {SheetReading["lists"][0]} list */
function listPanel(reading, list) {
  const { title, cards, copies, columns, rows, unheaded } = list;
  const { wishes, roles } = reading;
  const columnRows = columns.map((column) => {
    const choices = [...new Set([...roles, column.role])]
      .filter(Boolean)
      .map((role) => pair(role, ROLE_NAMES[role] ?? titled(role)));
    const control = select(
      `Role of ${column.header}`,
      [...choices, ["", "Not printed"]],
      async (role) => {
        control.value = column.role;
        await wish(
          `Change the role of ${column.header}`,
          wishes,
          withRole(reading, list, column, role),
        );
      },
    );
    control.value = column.role;
    return h(
      "tr",
      "",
      h(
        "th",
        { scope: "row" },
        unheaded.includes(column.header) ? nameBox(wishes, unheaded, column) : column.header,
      ),
      h("td", "", control),
      h("td", "muted examples", column.examples.join(" · ")),
    );
  });
  const cardRows = rows.map(({ name, line, wish: part }) =>
    partRow(`Row ${line}`, name, "Leave out", () =>
      wish(`Leave out row ${line}`, wishes, withPart(wishes, part, false)),
    ),
  );
  return h(
    "article",
    { className: "panel", ariaLabel: title },
    h(
      "h3",
      "",
      `${title}: ${plural(cards, "card")}`,
      copies !== cards && `, ${copies} with their copies`,
    ),
    unheaded.length > 0 &&
      h("p", "muted", "This sheet has no header, so you can name its columns here."),
    h("table", "columns", h("tbody", "", columnRows)),
    h(
      "details",
      "",
      h("summary", "", "The rows that are cards"),
      h("table", "columns", h("tbody", "", cardRows)),
    ),
  );
}

/** @param {string} name @param {string} about @param {string} verb @param {() => unknown} onclick */
const partRow = (name, about, verb, onclick) =>
  h(
    "tr",
    "",
    h("th", { scope: "row" }, name),
    h("td", "muted examples", about),
    h("td", "", button(verb, onclick, { ariaLabel: `${verb}: ${name}` })),
  );

/** @param {string} part such as "7", "Notes" or "Spells!7" */
function partName(part) {
  const [, sheet, own] = /^(?:(.+)!)?(.+)$/s.exec(part) ?? [];
  return `${/^\d+$/.test(own) ? `Row ${own}` : own}${sheet ? ` of ${sheet}` : ""}`;
}

/** @param {SheetReading} reading */
function leftOutPanel({ left_out, wishes }) {
  const parts = [
    ...left_out.map(({ kind, name, line, reason, wish }) => [
      `${titled(kind)} ${kind === "row" ? line : name}`,
      reason,
      wish,
    ]),
    ...wishes.skip.map((part) => [partName(part), "as you asked", part]),
  ];
  const rows = parts.map(([name, reason, part]) =>
    partRow(name, reason, "Bring back", () =>
      wish(`Bring back ${name}`, wishes, withPart(wishes, part, true)),
    ),
  );
  return (
    rows.length > 0 &&
    h("article", "panel", h("h3", "", "Left out"), h("table", "columns", h("tbody", "", rows)))
  );
}

/** @type {Record<string, string>} */
const QUESTIONS = {
  sheet: "Does $ hold cards?",
  count: "Is $ the number of copies?",
  row: "Is $ a card?",
};

/** @param {SheetReading} reading */
function doubtsPanel({ doubts }) {
  const rows = doubts.map(({ topic: [kind, name], place, reason, sample, guess }) => {
    const question = QUESTIONS[kind].replace("$", () => place);
    const answers = ["Yes", "No"].map((word) => {
      const onclick = async () => {
        await post("answer", { kind, name, is_so: word === "Yes" });
        await catchUp();
      };
      return button(word, onclick, { ariaLabel: `${word}: ${question}` });
    });
    const why = `${titled(reason)}. For now: ${guess ? "yes" : "no"}.`;
    return h(
      "tr",
      "",
      h("th", { scope: "row" }, question),
      h("td", "muted", h("div", "", sample), h("div", "", why)),
      h("td", "", h("span", "row", answers)),
    );
  });
  return (
    rows.length > 0 &&
    h("article", "panel", h("h3", "", "Questions"), h("table", "columns", h("tbody", "", rows)))
  );
}

/** What is typed here outlasts a change of the reading. */
const choice = { folder: "" };

/** @param {SheetReading} reading */
function designPanel({ designs, design, wishes }) {
  const { revision, name } = state.game;
  const choices = designs.map((value) => {
    const src = address("design", { name: value, width: pixelsFor(DESIGN_WIDTH), revision });
    const picture = h("img", { className: "thumbnail", alt: "", width: DESIGN_WIDTH, src });
    const [ariaLabel, checked] = [titled(value.replace("-", " ")), value === design];
    const onchange = () => wish(`Choose ${ariaLabel}`, wishes, { ...wishes, design: value });
    return h(
      "label",
      "design",
      picture,
      h(
        "span",
        "row",
        h("input", { type: "radio", name: "design", ariaLabel, checked, onchange }),
        ariaLabel,
      ),
    );
  });
  const folder = h("input", { required: true, value: choice.folder || `${name}-game` });
  folder.oninput = () => Object.assign(choice, { folder: folder.value });
  const form = h(
    "form",
    "panel stack",
    h("h3", "", "Pick a design, and save it as a game"),
    h("div", { className: "hand", role: "radiogroup", ariaLabel: "Design" }, choices),
    h(
      "p",
      "muted",
      "The game gets its own copy of the cards and their art. Every design can be changed afterwards.",
    ),
    h("div", "row bottom", labelled("Folder", folder), h("button", "primary", "Save as a game")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    return makeGame({ folder: folder.value, start: "copy" });
  };
  return form;
}

/** @param {SheetReading} reading */
export const sheetPanels = (reading) => [
  h("h2", "", `How ${state.game.path.split(/[/\\]/).at(-1)} was read`),
  h("p", "", reading.line),
  doubtsPanel(reading),
  ...reading.lists.map((list) => listPanel(reading, list)),
  leftOutPanel(reading),
  state.game.cards.length > 0 && designPanel(reading),
];
