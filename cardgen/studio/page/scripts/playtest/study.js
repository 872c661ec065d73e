import { button, h, plural } from "../dom.js";
import { saveAtOnce } from "../edits/saving.js";
import { toast } from "../notices.js";
import { cardLink, keyOf, unreadTag } from "./cards.js";
import { strengthPlot } from "./plot.js";

const COLUMNS = ["Cost", "Taken", "Strength", "Peers", "Verdict"];

/** @param {Study["verdicts"][0]} verdict */
function verdictRow({ text, edit, is_applied }) {
  async function apply() {
    if (edit) await saveAtOnce(edit.key, edit);
    toast("The change is saved");
  }
  return h(
    "div",
    "row",
    h("p", "heading verdict", text),
    edit && button("Apply", apply),
    is_applied && h("span", "tag info", "Applied"),
  );
}

/** @param {Study} study */
function strengthTable({ groups, keys }) {
  const titles = COLUMNS.map((title) => h("th", { className: "figure", scope: "col" }, title));
  const bodies = groups.map(({ title, rows }) =>
    h(
      "tbody",
      "",
      h("tr", "", h("th", { className: "caption", scope: "rowgroup", colSpan: 6 }, title)),
      rows.map(({ card, cells: [name, ...figures], is_unread }) =>
        h(
          "tr",
          "",
          h(
            "th",
            { scope: "row" },
            cardLink(name, () => keys[card]),
            is_unread && unreadTag(),
          ),
          figures.map((text) => h("td", "figure", text)),
        ),
      ),
    ),
  );
  return h(
    "details",
    { className: "figures", open: true },
    h("summary", "", "Every card"),
    h(
      "table",
      "tallies strengths",
      h("thead", "", h("tr", "", h("th", { scope: "col" }, "Card"), titles)),
      bodies,
    ),
  );
}

/** @param {Study} study */
const unreadNames = ({ groups }) =>
  groups.flatMap(({ rows }) => rows.filter((row) => row.is_unread).map((row) => row.cells[0]));

/** @param {Study} study */
export const studyPanel = (study) =>
  h(
    "article",
    "panel",
    h("h3", "", "Balance"),
    h("p", "muted", study.heading),
    study.verdicts.map(verdictRow),
    study.plot.points.length > 0 && strengthPlot(study.plot, unreadNames(study)),
    strengthTable(study),
    [study.meaning, ...study.facts].map((line) => h("p", "muted", line)),
  );

/** The sentences that the ruleset cannot play. @param {Understanding} understanding */
export function understandingPanel({ cards, understood, unread, notes }) {
  const rows = [
    ...unread.map(({ deck, name, text, explanation, left_out }) =>
      h(
        "li",
        "",
        cardLink(name, () => keyOf(deck, name)),
        left_out ? ` is left out: ${left_out}.` : ` plays without “${text}”`,
        !left_out && explanation && h("p", "muted", explanation),
      ),
    ),
    ...notes.map(({ deck, name, text }) =>
      h(
        "li",
        "",
        cardLink(name, () => keyOf(deck, name)),
        `: ${text}.`,
      ),
    ),
  ];
  const summary = `${understood} of ${plural(cards, "card")} with text understood in full`;
  return h(
    "details",
    { className: "panel", open: true },
    h("summary", "", summary),
    rows.length > 0 && h("ul", "unread", rows),
  );
}
