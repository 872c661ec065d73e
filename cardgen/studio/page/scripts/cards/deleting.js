import { shownCards } from "../edits/cards.js";
import { ask } from "../notices.js";

const MOST_NAMED = 5;

/** Other cards may name it in their text, where nothing else would notice. @param {Card} card */
export async function mayDelete({ name }) {
  const loosely = name.replace(/[^\p{L}\d ]/gu, ".");
  const word = new RegExp(`(?<![\\p{L}\\d])${loosely}(?![\\p{L}\\d])`, "u");
  /** @param {Card} card */
  const namesIt = (card) =>
    Object.entries(card.fields).some(([field, text]) => field !== "name" && word.test(text));
  const others = shownCards().filter((card) => card.name !== name && namesIt(card));
  if (!others.length) return true;
  const names = others
    .slice(0, MOST_NAMED)
    .map((card) => card.name)
    .join(", ");
  const more = others.length > MOST_NAMED ? " and others" : "";
  const question = `${names}${more} ${others.length > 1 ? "name" : "names"} this card.`;
  return (await ask(`Delete ${name}?`, question, ["Delete it", "Keep it"])) === "Delete it";
}
