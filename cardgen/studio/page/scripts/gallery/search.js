import { state } from "../store.js";

const COUNT_NAMES = ["count", "qty", "quantity", "copies"];
// A minus belongs to a number, unless it joins two as in 1-3.
const NUMBER = /(?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?/gu;

/** With no `fields`, the text may be anywhere. @typedef {{fields?: Set<string>, text: string}} Word */

/** @param {string} name */
const plain = (name) =>
  name
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .trim();

/** The fields that each name or header stands for. */
function fieldsByName() {
  const named = new Map(COUNT_NAMES.map((name) => [name, new Set(["count"])]));
  const own = state.game.decks.flatMap((deck) => deck.fields);
  const pairs = own.flatMap(({ name, label }) => [name, label].map((each) => [plain(each), name]));
  for (const [word, same] of Map.groupBy(pairs, ([word]) => word))
    named.set(word, new Set(same.map(([, name]) => name)));
  return named;
}

/** Words, "phrases in quotation marks" and `field: word`, where a field's name may have spaces. @param {string} search @returns {Word[]} */
export function wordsOf(search) {
  const named = fieldsByName();
  const names = [...named.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&").replaceAll(" ", "[\\s_]+"));
  const word = new RegExp(`(?:"?(${names.join("|")})"?\\s*:\\s*)?(?:"([^"]*)"?|(\\S+)|$)`, "g");
  return [...search.toLowerCase().matchAll(word)]
    .filter(([whole]) => whole)
    .map(([, name, phrase, bare]) => ({
      fields: name ? named.get(plain(name)) : undefined,
      text: phrase ?? bare ?? "",
    }));
}

/** @param {string} value @param {string} wanted */
function holds(value, wanted) {
  const isANumber = wanted.match(NUMBER)?.[0] === wanted;
  const numbers = value.replaceAll("−", "-").match(NUMBER) ?? [];
  // A number is found whole, so that 1 finds neither 10 nor -1.
  return isANumber
    ? numbers.some((each) => Number(each) === Number(wanted))
    : value !== "" && value.toLowerCase().includes(wanted);
}

/** @param {Card} card @param {Word[]} words */
export function matches({ fields, count }, words) {
  /** @param {string} name */
  const textOf = (name) => (name === "count" ? `${count}` : (fields[name] ?? ""));
  return words.every((word) =>
    word.fields
      ? [...word.fields].some((name) => holds(textOf(name), word.text))
      : Object.values(fields).some((text) => text.toLowerCase().includes(word.text)),
  );
}
