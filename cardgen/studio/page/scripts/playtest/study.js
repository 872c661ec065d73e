import { button, h, plural } from "../dom.js";
import { toast } from "../notices.js";
import { post } from "../server.js";
import { catchUp, goTo, state } from "../store.js";
import { strengthPlot } from "./charts.js";

/** @param {Study["verdicts"][0]} verdict */
function verdictRow({ text, edit }) {
  const apply = button("Apply", async () => {
    await post("save-cards", { rows: [edit] });
    apply.disabled = true;
    await catchUp();
    toast("The change is saved");
  });
  return h("div", "row", h("p", "heading verdict", text), edit && !state.game.bundled && apply);
}

/** @param {Study} study */
export const studyPanel = ({ heading, verdicts, plot, facts, meaning }) =>
  h(
    "article",
    "panel",
    h("h3", "", "Balance"),
    h("p", "muted", heading),
    verdicts.map(verdictRow),
    plot.points.length > 0 && strengthPlot(plot),
    [meaning, ...facts].map((line) => h("p", "muted", line)),
  );

/** @param {string} deck @param {string} name */
function cardLink(deck, name) {
  const key = state.game.cards.find((card) => card.deck === deck && card.name === name)?.key ?? "";
  return button(name, () => goTo(key, "cards"), { className: "link" });
}

/** The sentences that the rules cannot play. @param {Understanding} understanding */
export function understandingPanel({ cards, understood, unread, notes }) {
  const rows = [
    ...unread.map(({ deck, name, text, explanation, left_out }) =>
      h(
        "li",
        "",
        cardLink(deck, name),
        left_out ? ` is left out: ${left_out}.` : ` plays without “${text}”`,
        !left_out && explanation && h("p", "muted", explanation),
      ),
    ),
    ...notes.map(({ deck, name, text }) => h("li", "", cardLink(deck, name), `: ${text}.`)),
  ];
  const summary = `${understood} of ${plural(cards, "card")} with text understood in full`;
  return h(
    "details",
    { className: "panel", open: true },
    h("summary", "", summary),
    rows.length > 0 && h("ul", "unread", rows),
  );
}
