// A deck's fields, as a template reads them.
import { titled } from "../dom.js";
import { cardOf, deckOf, state } from "../store.js";

// A field with more values than this, or longer ones, is not one that sorts the cards.
const [MOST_VALUES, LONGEST_VALUE] = [60, 48];
const DECK = "deck.id";
const byValue = new Intl.Collator("en", { numeric: true }).compare;

export const deckInHand = () => deckOf(cardOf(state.selected)?.deck ?? "");

/** One that a name of the template hides is read from the card. @param {Trial} trial */
export const fieldsIn = (trial) =>
  (deckInHand()?.fields ?? []).map((field) =>
    trial.names.includes(field.name) ? { ...field, expression: `card['${field.name}']` } : field,
  );

/** Where decks share a template, a layer may be for one of them. @param {Trial} trial @returns {Field} */
export const deckAsAField = ({ decks }) => ({
  ...{ name: DECK, expression: DECK, label: "the deck", type: "text", choices: decks },
  ...{ many: false, required: true, default: "", about: null },
});

/** Each value with its label, or none if there are too many. @param {Field} field @param {Trial} trial @returns {[string, string][]} */
export function valuesOf(field, trial) {
  if (field.name === DECK) return field.choices.map((id) => [id, deckOf(id)?.title ?? id]);
  const cards = state.game.cards.filter((card) => trial.decks.includes(card.deck));
  const given = new Set(cards.map((card) => card.fields[field.name]).filter(Boolean));
  const declared = field.many || field.type === "boolean" ? [] : field.choices;
  const values = new Set([...declared, ...[...given].sort(byValue)]);
  if (values.size > MOST_VALUES || [...values].some((own) => own.length > LONGEST_VALUE)) return [];
  return [...values].map((value) => [value, trial.labels[field.name]?.[value] ?? value]);
}

/** The field that a text, an icon or a picture shows. @param {Layer} layer @param {Trial} trial */
export function fieldShownBy({ kind, values }, trial) {
  const code = values[kind]?.match(/\{\{(.*?)\}\}/s)?.[1] ?? "";
  const [names, fields] = [code.match(/card\[.+?\]|[\p{L}\w.]+/gu) ?? [], fieldsIn(trial)];
  const [named] = names.flatMap((name) => fields.filter((own) => own.expression === name));
  // The designs have a name of their own for the art.
  const isArt = kind === "image" && names.some((name) => ["picture", "design.art"].includes(name));
  return named ?? (isArt ? fields.find(({ type }) => type === "image") : undefined);
}

/** @param {Field[]} fields @param {(field: Field) => string} valueFor @returns {[string, string][]} */
export const choicesOf = (fields, valueFor) =>
  fields.map((field) => [valueFor(field), titled(field.label)]);
