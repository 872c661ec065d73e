// Tying a layer to a card's fields: what it shows, and when.
import { h, labelled, select } from "../dom.js";
import { choicesOf, deckAsAField, fieldsIn, valuesOf } from "./fields.js";

/** Each test, and how it is written after the field. @type {Record<string, string>} */
const TESTS = {
  "is filled in": " is not none",
  "is empty": " is none",
  is: " == ",
  "is not": " != ",
  "is more than": " | float > ",
  "is less than": " | float < ",
};

/** @type {[string, string][]} */
const YES_OR_NO = [
  ["true", "Yes"],
  ["false", "No"],
];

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

/** What a field may be said to be, if it has only so many values. @param {Field} field @param {string} test @param {Trial} trial @returns {[string, string][]} */
function valuesFor(field, test, trial) {
  if (!["is", "is not"].includes(test) || ["integer", "number"].includes(field.type)) return [];
  return field.type === "boolean" ? YES_OR_NO : valuesOf(field, trial);
}

/** @param {Trial} trial @param {string} condition @param {(condition: string) => void} onchange */
export function conditionControl(trial, condition, onchange) {
  const fields = [...fieldsIn(trial), ...(trial.decks.length > 1 ? [deckAsAField(trial)] : [])];
  const simple = read(fields, condition);
  /** @param {boolean} isValueChosen */
  const tell = (isValueChosen) => {
    const chosen = fields.find(({ name }) => name === field.value);
    if (!chosen) return onchange("");
    const values = valuesFor(chosen, test.value, trial).map(([own]) => own);
    const isKept = isValueChosen || !values.length || values.includes(value.value);
    onchange(written(chosen, test.value, isKept ? value.value : values[0]));
  };
  const none = /** @type {[string, string]} */ ([
    "",
    condition && !simple ? "As written below" : "Always",
  ]);
  const names = choicesOf(fields, ({ name }) => name);
  const field = select("Show when", [none, ...names], () => tell(false));
  const test = select("Test", Object.keys(TESTS), () => tell(false));
  const values = new Map(simple ? valuesFor(simple.field, simple.test, trial) : []);
  if (simple && values.size && !values.has(simple.value))
    values.set(simple.value, `${simple.value} (on no card)`);
  const value = values.size ? select("Value", [...values]) : h("input", { ariaLabel: "Value" });
  Object.assign(value, { value: simple?.value ?? "", onchange: () => tell(true) });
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
