// What the code editor offers as one types.

const SECTIONS = ["extends", "dpi", "theme", "styles", "let", "components", "slots", "draw"];
const CONTROLS = ["if", "for", "let", "style", "use", "with", "slot", "draw"];

/** @typedef {{words: TemplateWords, trial: Trial, fields: Field[]}} Known */

/**
 * @param {string} before the line, up to the caret @param {Known} known
 * @returns {{label: string, apply?: string, info?: string, detail?: string}[]}
 */
export function completions(before, { words, trial, fields }) {
  const all = Object.values(words.kinds).flat();
  if (/\{\{[^}]*$|\b(if|for): [^,]*$/.test(before)) {
    const own = fields.map(({ expression, label }) => ({ label: expression, detail: label }));
    return [...own, ...["game.title", "deck.title"].map((label) => ({ label }))];
  }
  const key = before.match(/(\w+): +[\w-]*$/)?.[1];
  if (key) {
    const own = all.filter(({ name }) => name === key);
    /** @type {Record<string, string[]>} */
    const named = { font: trial.fonts, color: trial.colors, fill: trial.colors };
    const values = own.flatMap(({ choices, control }) => named[control] ?? choices);
    return [...new Set(key === "style" ? trial.styles : values)].map((label) => ({ label }));
  }
  if (!/(^\s*(- )?|[{,] ?)\w*$/.test(before)) return [];
  const meanings = new Map(all.map(({ name, meaning }) => [name, meaning]));
  const keys = /^\w*$/.test(before)
    ? SECTIONS
    : [...Object.keys(words.kinds), ...meanings.keys(), ...CONTROLS];
  return [...new Set(keys)].map((label) => ({
    label,
    apply: `${label}: `,
    info: meanings.get(label),
  }));
}
