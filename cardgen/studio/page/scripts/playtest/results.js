import { h, percent, titled } from "../dom.js";
import { notice } from "../notices.js";
import { deckOf } from "../store.js";
import { cardLink, keyOf, unreadTag } from "./cards.js";
import { barChart, histogram } from "./charts.js";

/** @param {number} value @param {number} [digits] */
const signed = (value, digits = 1) =>
  value.toLocaleString("en", {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** @param {Difference} difference @param {number} scale @param {string} unit */
const movement = ({ old, new: now, margin, noise }, scale, unit) =>
  `${signed((now - old) * scale)} ± ${(margin * scale).toFixed(1)} ${unit}, ${noise ? "within" : "beyond"} chance`;

/** @param {string} deck @param {Tally[]} tallies @param {Run} run */
function cardTable(deck, tallies, run) {
  const last = run.comparison?.old;
  const unread = new Set(
    run.understanding?.unread.filter((each) => each.deck === deck).map((each) => each.name),
  );
  const rows = tallies
    .toSorted((a, b) => (b.shift ?? 0) - (a.shift ?? 0))
    .map(({ name, drawn, played, fired, shift, margin, noise }) => {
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
          cardLink(name, () => keyOf(deck, name)),
          unread.has(name) && unreadTag(),
        ),
        cells.map((text) => h("td", "figure", text)),
      );
    });
  const titles = [
    "Drawn",
    "Played",
    "Fired",
    "Shift",
    ...(last ? [`Version ${run.baseline}`] : []),
  ];
  return h(
    "details",
    "figures",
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

/** @param {Run} run */
function changesPanel({ baseline, changes = [], not_compared }) {
  const lines = changes.map((line) => h("li", "", line.replaceAll("**", "")));
  return h(
    "article",
    "panel changes",
    h("h3", "", `Changed since version ${baseline}`),
    lines.length
      ? h("ul", "", lines)
      : h("p", "muted", "The cards, parameters and ruleset are the same."),
    not_compared && h("p", "fault warning", `The figures cannot be compared: ${not_compared}.`),
  );
}

/** @param {Run} run */
export function results(run) {
  const { comparison } = run;
  const last = comparison?.old ?? null;
  const labels = new Set([
    ...run.shares.map(({ label }) => label),
    ...Object.keys(comparison?.outcomes ?? {}),
  ]);
  const outcomes = [...labels].map((label) => {
    const { share = 0, low = 0, high = 0 } = run.shares.find((each) => each.label === label) ?? {};
    const moved = comparison?.outcomes[label];
    return {
      label: titled(label),
      share,
      text: percent(share),
      range: [low, high],
      ...(moved && { before: moved.old, note: movement(moved, 100, "points") }),
    };
  });
  return [
    run.distrust && notice("warning", run.distrust),
    run.baseline && changesPanel(run),
    h(
      "article",
      "panel",
      h("h3", "", "Outcomes"),
      h("p", "muted", `Version ${run.version}: ${run.heading}`),
      barChart(outcomes),
      h(
        "p",
        "muted",
        `The true share is very likely to lie along the thin line (a 95% interval).${last ? ` Amber marks version ${run.baseline}, on the same seeds.` : ""}`,
      ),
    ),
    h(
      "article",
      "panel",
      h("h3", "", `Length in ${run.unit}s`),
      histogram(run.bars, last?.bars ?? []),
      run.notes.map((note) => h("p", "muted", note)),
      comparison &&
        h("p", "muted", `The mean has moved by ${movement(comparison.length, 1, `${run.unit}s`)}.`),
    ),
    h(
      "article",
      "panel",
      h("h3", "", "Cards"),
      h("p", "muted", run.meaning),
      [...Map.groupBy(run.cards, (each) => each.deck)].map(([deck, own]) =>
        cardTable(deck, own, run),
      ),
    ),
  ];
}
