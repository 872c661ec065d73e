// A colour's control: one colour, a gradient, or a colour for each value of a field.
import { button, h, select } from "../dom.js";
import { colorWheel, partControls, usualValue } from "./compounds.js";
import { choicesOf, fieldsIn, valuesOf } from "./fields.js";

/** @typedef {(action: string, how: object) => unknown} Change */

/**
 * @param {Styled} layer @param {{name: string, label: string, control: string, about: string, usual: string}} property
 * @param {Trial} trial @param {Change} change
 */
export function colorControl(layer, { name, label, control, about, usual }, trial, change) {
  const [value, inherited] = [layer.values[name] ?? "", layer.inherited[name] ?? ""];
  const rule = layer.rules[name];
  const fields = fieldsIn(trial).filter(
    (field) =>
      field.name === rule?.field || (field.type !== "image" && valuesOf(field, trial).length),
  );
  /** @param {string} own */
  const valuesIn = (own) =>
    fields.filter((field) => field.name === own).flatMap((field) => valuesOf(field, trial));
  const named = choicesOf(fields, (field) => field.name);
  // The rule may be for a field of another deck.
  if (rule && !fields.some((field) => field.name === rule.field))
    named.push([rule.field, rule.field]);
  const by = select(
    `${label} by field`,
    [["", rule ? "Not by a field" : "By a field…"], ...named.map(byField)],
    (field) => {
      const values = valuesIn(field).map(([own]) => own);
      change("color_by", { name, field, values, inherited });
    },
  );
  Object.assign(by, { value: rule?.field ?? "", className: "by-field", hidden: !named.length });
  by.title = "Give each value of a field its own colour.";
  const heading = h("div", "row heading", h("span", "caption", label), by);
  if (rule) {
    const values = new Map(valuesIn(rule.field));
    for (const own of Object.keys(rule.colors)) values.set(own, values.get(own) ?? own);
    /** @param {string | null} own @param {string} words @param {string} color */
    const row = (own, words, color) => {
      const put = (/** @type {string} */ next) =>
        change("recolor", { name, value: own, color: next });
      const box = colorBox(`${label}: ${words}`, color, own === null ? usual : "as any other", put);
      const wheel = colorWheel(`${label}: ${words}`, trial.shades[color || rule.otherwise], put);
      return h("div", "row", wheel, h("span", { title: words }, words), box);
    };
    const rows = [...values].map(([own, words]) =>
      row(own, words, Object.hasOwn(rule.colors, own) ? rule.colors[own] : ""),
    );
    const last = row(null, "Any other", rule.otherwise);
    return h("div", "whole colour", heading, h("div", "by-value", rows, last));
  }
  /** @param {string} next */
  const put = (next) =>
    change("set", { values: { [name]: next || (name === layer.kind ? "none" : "") } });
  const box = Object.assign(colorBox(label, value, inherited || usual, put), { title: about });
  const parts = partControls(control, label, value, put, trial.shades);
  const gradient = button("◧", () => put(usualValue(control, value)), {
    className: "sign",
    ariaLabel: `Make the ${label.toLowerCase()} a gradient`,
    title: "A gradient",
  });
  const wheel = colorWheel(label, trial.shades[value || inherited || usual], put);
  const tools = !parts && [wheel, control === "fill" && gradient];
  return h("div", "whole colour", heading, h("div", "row", box, tools), parts);
}

/** @param {[string, string]} choice @returns {[string, string]} */
const byField = ([name, label]) => [name, `By ${label}`];

/** @param {string} ariaLabel @param {string} value @param {string} placeholder @param {(color: string) => unknown} put */
function colorBox(ariaLabel, value, placeholder, put) {
  const onchange = () => put(box.value.trim());
  const box = h("input", { ariaLabel, value, placeholder, spellcheck: false, onchange });
  box.setAttribute("list", "theme-colours");
  return box;
}
