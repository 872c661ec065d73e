// How a playtest's results name a card.
import { button, h } from "../dom.js";
import { cardOf, goTo, state } from "../store.js";

/** @param {string} deck @param {string} name */
export const keyOf = (deck, name) =>
  state.game.cards.find((card) => card.deck === deck && card.name === name)?.key ?? "";

/** The key is looked for only on a click, as a table may have thousands of these.
 * @param {string} name @param {() => string} key */
export const cardLink = (name, key) =>
  button(name, () => cardOf(key()) && goTo(key(), "cards"), { className: "link" });

export const unreadTag = () =>
  h(
    "span",
    { className: "tag warning", title: "It was played without some of its text" },
    "unread",
  );
