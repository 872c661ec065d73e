import { h, percent } from "../dom.js";

/** @param {string} className @param {Partial<CSSStyleDeclaration>} style */
function mark(className, style) {
  const element = h("span", className);
  Object.assign(element.style, style);
  return element;
}

/** @typedef {{label: string, share: number, text: string, range?: number[], before?: number, note?: string}} Bar */

/** Bars across, each perhaps with its interval and where it was before. @param {Bar[]} bars @param {number} [whole] */
export function barChart(bars, whole = 1) {
  /** @param {number} share */
  const at = (share) => percent(share / whole);
  return h(
    "table",
    "bars",
    h(
      "tbody",
      "",
      bars.map(({ label, share, text, range, before, note }) =>
        h(
          "tr",
          "",
          h("th", { scope: "row" }, label),
          h(
            "td",
            "track",
            mark("bar", { width: at(share) }),
            range && mark("range", { left: at(range[0]), width: at(range[1] - range[0]) }),
            before !== undefined && mark("before", { left: at(before) }),
          ),
          h("td", "figure", text),
          note !== undefined && h("td", "muted", note),
        ),
      ),
    ),
  );
}

/** Columns, with the last run's in outline. @param {[string, number][]} bars @param {[string, number][]} before */
export function histogram(bars, before) {
  const [now, was] = [bars, before].map(
    (each) => new Map(each.map(([label, share]) => [parseInt(label, 10), share])),
  );
  /** @param {Map<number, number>} shares */
  const stepOf = (shares) => [...shares.keys()][1] - [...shares.keys()][0];
  // Bins of another width, or out of step with these, cannot be laid over them.
  if (stepOf(was) !== stepOf(now) || ![...was.keys()].some((length) => now.has(length)))
    was.clear();
  const lengths = [...new Set([...now.keys(), ...was.keys()])].sort((a, b) => a - b);
  const most = Math.max(...now.values(), ...was.values());
  const isOpenEnded = bars.at(-1)?.[0].endsWith("+");
  /** @param {number} length */
  const labelOf = (length) =>
    `${length}${isOpenEnded && length === [...now.keys()].at(-1) ? "+" : ""}`;
  const every = Math.ceil(lengths.length / 14);
  const columns = lengths.map((length, index) =>
    h(
      "div",
      { title: `${labelOf(length)}: ${percent(now.get(length) ?? 0)}` },
      h(
        "div",
        "",
        mark("bar", { height: percent((now.get(length) ?? 0) / most) }),
        was.has(length) && mark("before", { height: percent((was.get(length) ?? 0) / most) }),
      ),
      h("span", "muted", (lengths.length - 1 - index) % every ? "" : labelOf(length)),
    ),
  );
  return h(
    "div",
    { className: "histogram", role: "img", ariaLabel: "How long the games were" },
    columns,
  );
}
