import { notice } from "../notices.js";
import { state } from "../store.js";

/** Why these cards cannot be changed, if they cannot. @param {string} deck @param {Card} [card] */
export function lockNotice(deck, card) {
  const cards = card ? [card] : state.game.cards.filter((each) => each.deck === deck);
  const lock = cards.find((each) => each.locked)?.locked;
  return Boolean(lock && !state.game.bundled) && notice("info", `${lock}`);
}
