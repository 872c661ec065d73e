import { h, percent, titled } from "../dom.js";
import { deckOf, goTo, state } from "../store.js";
import { barChart, histogram } from "./charts.js";

const Z = 1.96;

/** @param {number} value @param {number} [digits] */
const signed = (value, digits = 1) =>
  value.toLocaleString("en", {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** The runs are taken as independent, which errs toward calling a change chance. @param {Share} now @param {Run} run @param {Run} last */
function movement({ label, share }, run, last) {
  const before = last.shares.find((each) => each.label === label)?.share ?? 0;
  const error = Math.sqrt((share * (1 - share)) / run.games + (before * (1 - before)) / last.games);
  const verdict = Math.abs(share - before) > Z * error ? "beyond chance" : "within chance";
  return { before, note: `${signed((share - before) * 100)} points, ${verdict}` };
}

/** @param {string} deck @param {Tally[]} tallies @param {Run | null} last */
function cardTable(deck, tallies, last) {
  const rows = tallies
    .toSorted((a, b) => (b.shift ?? 0) - (a.shift ?? 0))
    .map(({ name, drawn, played, fired, shift, margin, noise }) => {
      const key =
        state.game.cards.find((card) => card.deck === deck && card.name === name)?.key ?? "";
      const before =
        last?.cards.find((each) => each.deck === deck && each.name === name)?.shift ?? null;
      const cells = [drawn, played, fired].map((count) => count.toLocaleString("en"));
      cells.push(
        shift === null
          ? ""
          : `${signed(shift * 100)} ± ${(margin * 100).toFixed(1)}${noise ? " unclear" : ""}`,
      );
      if (last) cells.push(before === null ? "" : signed(before * 100));
      return h(
        "tr",
        noise ? "noise" : "",
        h(
          "th",
          { scope: "row" },
          h("button", { className: "link", onclick: () => goTo(key, "cards") }, name),
        ),
        cells.map((text) => h("td", "figure", text)),
      );
    });
  const titles = ["Drawn", "Played", "Fired", "Shift", ...(last ? ["Last run"] : [])];
  return h(
    "details",
    "",
    h("summary", "", deckOf(deck)?.title ?? deck),
    h(
      "table",
      "tallies",
      h(
        "thead",
        "",
        h(
          "tr",
          "",
          h("th", "", "Card"),
          titles.map((text) => h("th", "figure", text)),
        ),
      ),
      h("tbody", "", rows),
    ),
  );
}

/** @param {Run} run @param {Run | null} last */
export function results(run, last) {
  const outcomes = run.shares.map((each) => ({
    label: titled(each.label),
    share: each.share,
    text: percent(each.share),
    range: [each.low, each.high],
    ...(last && movement(each, run, last)),
  }));
  return [
    h(
      "article",
      "panel",
      h("h3", "", "Outcomes"),
      h("p", "muted", run.heading),
      barChart(outcomes),
      h(
        "p",
        "muted",
        `The thin line is the 95% interval.${last ? ` Amber marks the last run: ${last.heading}.` : ""}`,
      ),
    ),
    h(
      "article",
      "panel",
      h("h3", "", `Length in ${run.unit}s`),
      histogram(run.bars, last?.bars ?? []),
      run.notes.map((note) => h("p", "muted", note)),
      last &&
        h(
          "p",
          "muted",
          `The mean has moved by ${signed(run.length.mean - last.length.mean, 2)} since the last run.`,
        ),
    ),
    h(
      "article",
      "panel",
      h("h3", "", "Cards"),
      h("p", "muted", run.meaning),
      [...Map.groupBy(run.cards, (each) => each.deck)].map(([deck, own]) =>
        cardTable(deck, own, last),
      ),
    ),
  ];
}
