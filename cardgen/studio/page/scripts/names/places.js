// The places that a change would touch, each before and after.
import { h, plural } from "../dom.js";

/** @param {ChangedPlace} place */
const whereOf = ({ file, line, label }) => `${label} · ${file}${line ? `:${line}` : ""}`;

/** @param {ChangedPlace} place @param {"del" | "ins" | "mark"} tag @param {string} text */
const excerpt = ({ left, right }, tag, text) =>
  Boolean(left || text || right) && h("div", "excerpt", left, h(tag, "", text), right);

/** @param {ChangedPlace} place @param {HTMLInputElement} box */
const changeRow = (place, box) =>
  h(
    "li",
    "",
    h(
      "label",
      "",
      box,
      h("div", "place", whereOf(place)),
      excerpt(place, "del", place.old),
      excerpt(place, "ins", place.new),
    ),
  );

/** @param {ChangedPlace} place */
const lockedRow = (place) =>
  h("li", "", h("div", "place", whereOf(place)), excerpt(place, "mark", place.old));

/** @param {string} name @param {HTMLElement[]} rows */
const list = (name, rows) => rows.length > 0 && h("ul", { ariaLabel: name }, rows);

/**
 * `unusual` has the places whose box the person has changed, and outlasts a new preview.
 * @param {ChangedPlace[]} places @param {Map<string, boolean>} unusual @param {() => void} onchange
 */
export function placeList(places, unusual, onchange) {
  /** @type {Map<number, HTMLInputElement>} */
  const boxes = new Map();
  /** @type {HTMLElement[][]} */
  const [chosen, needed] = [[], []];
  places.forEach((place, number) => {
    if (place.locked) return;
    const key = JSON.stringify([whereOf(place), place.left, place.old, place.right]);
    const box = h("input", { type: "checkbox", ariaLabel: whereOf(place) });
    box.disabled = place.choice === null;
    box.checked = box.disabled || (unusual.get(key) ?? Boolean(place.choice));
    box.onchange = () => {
      unusual.set(key, box.checked);
      onchange();
    };
    boxes.set(number, box);
    (box.disabled ? needed : chosen).push(changeRow(place, box));
  });
  const locked = places.filter((place) => place.locked);
  const byReason = [...new Set(locked.map((place) => place.locked))].flatMap((reason) => {
    const rows = locked.filter((place) => place.locked === reason).map(lockedRow);
    return [
      h("h3", "", `Not changed, in ${plural(rows.length, "place")}. ${reason}`),
      list(reason, rows),
    ];
  });
  const element = h(
    "div",
    "places",
    byReason,
    chosen.length > 0 && h("h3", "", "Tick the places to change"),
    list("Places to choose", chosen),
    needed.length > 0 && h("h3", "", "These must change"),
    list("Places that must change", needed),
  );
  const ticked = () => [...boxes].filter(([, box]) => box.checked).map(([number]) => number);
  return { element, ticked };
}
