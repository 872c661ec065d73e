// Controls for the properties that are several values in one: gradients, outlines and shadows.
import { h, labelled, select } from "../dom.js";

/**
 * `pattern` finds the parts in a value. Each part has a label, what it begins as, and a unit or choices.
 * @typedef {[label: string, usual: string, unit?: string | string[]]} Piece
 * @typedef {{pattern: RegExp, parts: Piece[], write(parts: string[]): string}} Compound
 */

/** @type {Record<string, Compound>} */
const COMPOUNDS = {
  fill: {
    pattern: /^(linear|radial)-gradient\((?:(-?[\d.]+)deg, )?((?!to )[^,]+), ([^,]+)\)$/,
    parts: [
      ["Gradient", "linear", ["linear", "radial"]],
      ["Angle", "180", ""],
      ["From", "accent"],
      ["To", "white"],
    ],
    write: ([kind, angle, from, to]) =>
      `${kind}-gradient(${kind === "linear" ? `${angle}deg, ` : ""}${from}, ${to})`,
  },
  outline: {
    pattern: /^(\S+) (.+)$/,
    parts: [
      ["Thickness", "0.3mm", "mm"],
      ["Colour", "black"],
    ],
    write: (parts) => parts.join(" "),
  },
  shadow: {
    pattern: /^(\S+) (\S+) ([\d.]\S*) ([^,]+)$/,
    parts: [
      ["Across", "0.4mm", "mm"],
      ["Down", "0.4mm", "mm"],
      ["Blur", "1mm", "mm"],
      ["Colour", "black / 50%"],
    ],
    write: (parts) => parts.join(" "),
  },
};

/** A bare number is most likely meant in the usual unit. @param {string} text @param {string} unit */
export const withUnit = (text, unit) => text.trim().replace(/^-?[\d.]+$/, `$&${unit}`);

/** A colour that is none, or differs from card to card, has no `shade`. @param {string} label @param {string | undefined} shade @param {(color: string) => void} onchange */
export function colorWheel(label, shade, onchange) {
  const wheel = h("input", {
    type: "color",
    ariaLabel: `Pick the ${label.toLowerCase()}`,
    className: shade ? "" : "unknown",
    value: shade ?? "#808080",
    onchange: () => onchange(wheel.value),
  });
  return wheel;
}

/** The value to begin with. @param {string} control @param {string} plain a colour to start a gradient from */
export function usualValue(control, plain) {
  const { parts, write } = COMPOUNDS[control];
  const isColour = plain && plain !== "none" && !plain.includes("(");
  return write(parts.map(([label, usual]) => (label === "From" && isColour ? plain : usual)));
}

/**
 * A control for each part, or nothing if the value is not of that form.
 * @param {string} control @param {string} name @param {string} value @param {(value: string) => void} onchange
 * @param {Record<string, string>} shades
 */
export function partControls(control, name, value, onchange, shades) {
  const { pattern, parts, write } = COMPOUNDS[control] ?? {};
  const found = pattern?.exec(value);
  if (!found) return null;
  const values = parts.map(([, usual], index) => found[index + 1] ?? usual);
  const controls = parts.map(([label, usual, unit], index) => {
    /** @param {string} next */
    const change = (next) => {
      values[index] = withUnit(next, typeof unit === "string" ? unit : "") || usual;
      onchange(write(values));
    };
    const input = Array.isArray(unit) ? select(label, unit) : h("input");
    const ariaLabel = `${name}: ${label.toLowerCase()}`;
    Object.assign(input, { ariaLabel, value: values[index], onchange: () => change(input.value) });
    if (unit !== undefined) return labelled(label, input);
    input.setAttribute("list", "theme-colours");
    return h(
      "div",
      "row whole",
      labelled(label, input),
      colorWheel(ariaLabel, shades[values[index]], change),
    );
  });
  return h("div", "inspector parts", controls);
}
