// Tying a layer to a card's fields: what it shows, and when.
import { h, labelled, select, titled } from "../dom.js";

/** Each test, and how it is written after the field. @type {Record<string, string>} */
const TESTS = {
  "is filled in": " is not none",
  "is empty": " is none",
  is: " == ",
  "is not": " != ",
  "is more than": " | float > ",
  "is less than": " | float < ",
};

/** @param {Field[]} fields @param {(field: Field) => string} valueFor @returns {[string, string][]} */
const choicesOf = (fields, valueFor) =>
  fields.map((field) => [valueFor(field), titled(field.label)]);

/** @param {Field[]} fields @param {string} value @param {(value: string) => void} onchange */
export function fieldControl(fields, value, onchange) {
  const choices = choicesOf(fields, ({ expression }) => `{{ ${expression} }}`);
  choices.push(["{{ game.title }}", "The game's title"], ["{{ deck.title }}", "The deck's title"]);
  const control = select(
    "Field",
    [["", "None: as typed"], ...choices],
    (next) => next && onchange(next),
  );
  control.value = choices.some(([own]) => own === value) ? value : "";
  return h("div", "whole", labelled("Shows the field", control));
}

/** @param {Field} field @param {string} test @param {string} value */
function written({ expression, type }, test, value) {
  const sign = TESTS[test];
  if (!sign.endsWith(" ")) return expression + sign;
  const isNumber = sign.includes("float") || ["integer", "number"].includes(type);
  if (isNumber) return `${expression}${sign}${Number(value) || 0}`;
  return `${expression}${sign}${type === "boolean" ? value === "true" : JSON.stringify(value)}`;
}

/** The field, test and value of a condition that is of the simple kind. @param {Field[]} fields @param {string} condition */
function read(fields, condition) {
  for (const field of fields)
    for (const [test, sign] of Object.entries(TESTS)) {
      const rest = condition.slice((field.expression + sign).length);
      const value = /^"(?:[^"\\]|\\["\\])*"$/.test(rest) ? JSON.parse(rest) : rest;
      if (written(field, test, value) === condition) return { field, test, value };
    }
}

/** @param {Field[]} fields @param {string} condition @param {(condition: string) => void} onchange */
export function conditionControl(fields, condition, onchange) {
  const simple = read(fields, condition);
  const tell = () => {
    const chosen = fields.find(({ name }) => name === field.value);
    onchange(chosen ? written(chosen, test.value, value.value) : "");
  };
  const none = /** @type {[string, string]} */ ([
    "",
    condition && !simple ? "As written below" : "Always",
  ]);
  const field = select("Show when", [none, ...choicesOf(fields, ({ name }) => name)], tell);
  const test = select("Test", Object.keys(TESTS), tell);
  const value = h("input", { ariaLabel: "Value", value: simple?.value ?? "", onchange: tell });
  const whole = h("input", {
    ariaLabel: "Condition",
    value: condition,
    onchange: () => onchange(whole.value),
  });
  [field.value, test.value] = [simple?.field.name ?? "", simple?.test ?? test.value];
  return h(
    "div",
    "inspector whole",
    h("div", "whole", labelled("Show when", field)),
    simple && [test, TESTS[simple.test].endsWith(" ") && value],
    condition && !simple && h("div", "whole", whole),
  );
}
