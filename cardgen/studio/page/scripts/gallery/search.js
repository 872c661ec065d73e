const COUNT_NAMES = ["count", "qty", "quantity", "copies"];

/** Every word must be in some field; `field:word` must be in that one. @param {Card} card @param {string[]} words */
export function matches({ fields, count }, words) {
  /** @type {Map<string, string>} */
  const values = new Map(COUNT_NAMES.map((name) => [name, `${count}`]));
  for (const [name, value] of Object.entries(fields))
    values.set(name.toLowerCase(), value.toLowerCase());
  const text = Object.values(fields).join("\n").toLowerCase();
  return words.every((word) => {
    const [name, wanted] = word.split(/:(.*)/);
    const value = wanted === undefined ? undefined : values.get(name);
    if (value === undefined) return text.includes(word);
    // A number is found whole, so that 1 does not find 10.
    const numbers = [...value.matchAll(/\d+(?:\.\d+)?/g)].flat();
    return /^\d+$/.test(wanted) ? numbers.includes(wanted) : value.includes(wanted);
  });
}

/** @param {string} search */
export const wordsOf = (search) => search.toLowerCase().split(/\s+/).filter(Boolean);
