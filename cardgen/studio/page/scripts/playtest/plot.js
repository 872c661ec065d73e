// Balance's plot of strength against cost. Places run from 0 to 100.
import { h } from "../dom.js";

const PLACES = ["right", "left", "above", "below"];
// More names than this cannot fit, and each costs the browser several layouts.
const MOST_NAMED = 150;
const MOST_UNREAD = 20;

/** @param {string} className @param {Partial<CSSStyleDeclaration>} style @param {HTMLElement | string} [content] */
function mark(className, style, content) {
  const element = h("span", className, content);
  Object.assign(element.style, style);
  return element;
}

/** @param {DOMRect} one @param {DOMRect} other */
const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/** Each name goes where it covers no point and no earlier name, or else shows only when pointed at.
 * @param {HTMLElement} plot @param {HTMLElement[]} names */
function placeNames(plot, names) {
  const room = plot.getBoundingClientRect();
  const taken = [...plot.querySelectorAll(".point")].map((each) => each.getBoundingClientRect());
  for (const name of names.slice(0, MOST_NAMED)) {
    const place = PLACES.find((each) => {
      name.dataset.place = each;
      const box = name.getBoundingClientRect();
      const isInside = box.left >= room.left && box.right <= room.right;
      return isInside && !taken.some((other) => overlap(box, other));
    });
    name.dataset.place = place ?? "none";
    if (place) taken.push(name.getBoundingClientRect());
  }
}

/** @param {Study["plot"]} plot @param {string[]} unread the names of cards that have no point */
export function strengthPlot({ points, across, up }, unread) {
  // Where room is short, it goes to the cards with a verdict, and then to those furthest out.
  const ordered = points.toSorted(
    (a, b) => Number(!a.verdict) - Number(!b.verdict) || Math.abs(b.y - 50) - Math.abs(a.y - 50),
  );
  const names = ordered.map(({ name }) => h("span", "point-name", name));
  for (const name of names) name.dataset.place = "none";
  const plot = h(
    "div",
    { className: "plot", role: "img", ariaLabel: "Strength against cost" },
    up.map(({ y, label }) => mark(label === "0" ? "level zero" : "level", { top: `${y}%` }, label)),
    across.map(({ x, label }) => mark("cost", { left: `${x}%` }, label)),
    points.map(({ x, y, margin }) =>
      mark("margin", { left: `${x}%`, top: `${y - margin}%`, height: `${2 * margin}%` }),
    ),
    ordered.map(({ x, y, title, verdict }, index) => {
      const point = mark(`point ${verdict ?? ""}`, { left: `${x}%`, top: `${y}%` }, names[index]);
      return Object.assign(point, { title });
    }),
  );
  new ResizeObserver(() => placeNames(plot, names)).observe(plot);
  const more = unread.length - MOST_UNREAD;
  return h(
    "figure",
    "strength-plot",
    h("span", "caption up", "Strength: extra wins in 100 games"),
    plot,
    h("span", "caption across", across.length ? "Cost" : "Cards, by name"),
    h(
      "figcaption",
      "muted",
      "Each line is a card's margin.",
      unread.length > 0 && " These have no strength, as the ruleset cannot read all their text: ",
      unread.slice(0, MOST_UNREAD).map((name) => h("span", "unread-card", name)),
      more > 0 && ` and ${more} more`,
    ),
  );
}
