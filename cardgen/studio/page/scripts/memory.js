// What a reload must not lose. It is kept for this tab alone, and apart for each game.

/** @param {string} path the game's */
export const memoryOf = (path) => ({
  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  recall: (name, otherwise) =>
    JSON.parse(sessionStorage.getItem(`${path}:${name}`) ?? "null") ?? otherwise,
  /** @param {string} name @param {unknown} value */
  keep: (name, value) => sessionStorage.setItem(`${path}:${name}`, JSON.stringify(value)),
});
