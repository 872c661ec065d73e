// A card's values, as its file has them.

/** @param {Value | undefined} value @returns {string} */
export function written(value) {
  if (typeof value === "string" || !value) return value ?? "";
  const isWords = Array.isArray(value) && value.every((item) => typeof item === "string");
  return isWords ? value.join("; ") : JSON.stringify(value);
}

/** @param {Field} field @param {string} text @returns {Value} */
export const valueFor = ({ many }, text) => (many ? text.split(/\s*;\s*/).filter(Boolean) : text);

/** Equal for values that differ only in order, in blanks, or in spaces at their ends. @param {Values} values */
export const gist = (values) =>
  JSON.stringify(
    Object.entries(values)
      .map(([name, value]) => [name, typeof value === "string" ? value.trim() : value])
      .filter(([, value]) => value?.length !== 0 && value)
      .sort(),
  );

/** Those of the values that are not as they were. An emptied one is null. @param {Values} was @param {Values} values @returns {Values} */
export const differing = (was, values) =>
  Object.fromEntries(
    Object.entries(values)
      .map(([name, value]) => [name, value?.length === 0 ? null : structuredClone(value)])
      .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(was[`${name}`] ?? null)),
  );
