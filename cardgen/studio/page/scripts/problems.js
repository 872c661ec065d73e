import { button, fill, h, plural } from "./dom.js";
import { dialog, findingRow, toast } from "./notices.js";
import { thumbnail } from "./pictures.js";
import { post } from "./server.js";
import { cardOf, catchUp, goTo, on, state } from "./store.js";

/** A guess is offered only by itself, so that a person has seen it.
 * @param {Finding[]} findings @param {string} [label] */
export function fixButton(findings, label) {
  const fixable = findings.filter(
    (finding) => finding.fixable || (!label && finding.unsafe_fixable),
  );
  const fix = async () => {
    /** @type {{fixed: Finding[]}} */
    const { fixed } = await post("fix", {
      ids: fixable.map((finding) => finding.id),
      unsafe: !label,
    });
    await catchUp();
    if (label)
      dialog(`${plural(fixed.length, "fault")} mended`, ...fixed.map((each) => findingRow(each)));
    else toast("Fixed");
  };
  const words = label ?? (fixable[0]?.suggestion ? `Change to “${fixable[0].suggestion}”` : "Fix");
  return fixable.length > 0 && button(words, fix, { disabled: state.isChecking });
}

/** @param {Finding} finding */
function acceptButton({ word }) {
  const accept = () => post("accept-word", { word }).then(catchUp);
  return Boolean(word) && button(`Accept “${word}”`, accept, { disabled: state.isChecking });
}

/** One fault, with any further places folded away. @param {Finding[]} same */
function habitRows(same) {
  const [first, ...others] = same.map((finding) =>
    findingRow(finding, fixButton([finding]), acceptButton(finding)),
  );
  const summary = h("summary", "", `Likewise in ${plural(others.length, "more place")}`);
  return h("div", "", first, others.length > 0 && h("details", "", summary, others));
}

/** @returns {View} */
export function problemsView() {
  const [bar, list] = [h("div", "toolbar"), h("div", "scroll column")];
  const element = h("section", "problems", bar, list);

  function refresh() {
    const { findings = [], counts = {} } = state.checked ?? {};
    const tally = Object.entries(counts)
      .map(([severity, count]) => plural(count, severity))
      .join(", ");
    const isCut = Object.values(counts).reduce((sum, count) => sum + count, 0) > findings.length;
    fill(
      bar,
      h(
        "h2",
        { className: "heading", role: "status" },
        state.isChecking ? "Checking…" : tally || "All checks passed",
      ),
      isCut && h("span", "muted", `The first ${findings.length} are shown.`),
      fixButton(findings, "Apply all safe fixes"),
    );
    const habits = Map.groupBy(findings, (finding) => finding.habit ?? finding.id);
    const firsts = findings.filter((f) => f.habit === null || habits.get(f.habit)?.[0] === f);
    const groups = [...Map.groupBy(firsts, (finding) => finding.key ?? "")].map(([key, own]) => {
      const card = cardOf(key);
      return h(
        "article",
        "panel problem",
        card &&
          h(
            "button",
            { className: "plain", title: `Edit ${card.name}`, onclick: () => goTo(key, "cards") },
            thumbnail(card, 110),
          ),
        h(
          "div",
          "",
          h("h3", "", card?.name ?? "The game"),
          own.map((finding) => habitRows(habits.get(finding.habit ?? "") ?? [finding])),
        ),
      );
    });
    const isClean = !state.isChecking && !groups.length;
    fill(
      list,
      groups,
      isClean &&
        h("p", "empty", "Nothing is wrong with the data, the words, the print or the play."),
    );
  }

  on("checked", () => element.hidden || refresh());
  return { element, refresh };
}
