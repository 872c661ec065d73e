import { button, h, isOn, offer, select, stepButton, toggle } from "../dom.js";
import { post } from "../server.js";
import { cardOf, catchUp, deckOf, state } from "../store.js";

/** @param {Card} card */
const lengthOf = (card) => Object.values(card.fields).join("").length;

/** The toolbar that chooses the card, and the side of it, on which a template is shown. */
export class Sitter {
  #deck = select("Deck", [], () => this.#look(this.#cards[0]));
  #card = select("Card", [], (key) => this.#look(cardOf(key)));
  #back = toggle("Back", () => this.onchange());
  #addBack = button("Add a back", async () => {
    await post("add-back", { deck: this.#deck.value });
    await catchUp();
    this.side = "back";
    this.onchange();
  });
  controls = h(
    "div",
    "row sitter",
    this.#deck,
    this.#card,
    stepButton("‹", "Previous card", () => this.#step(-1)),
    stepButton("›", "Next card", () => this.#step(1)),
    button(
      "Longest",
      () => this.#look(this.#cards.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0]),
      {
        title: "The card with the most text",
      },
    ),
    this.#back,
    this.#addBack,
  );

  /** @param {() => unknown} onchange */
  constructor(onchange) {
    this.onchange = onchange;
  }

  /** @returns {Side} */
  get side() {
    return isOn(this.#back) && !this.#back.hidden ? "back" : "front";
  }

  set side(side) {
    this.#back.ariaPressed = `${side === "back"}`;
  }

  /** Gives the card in hand, if the game has any. */
  refresh() {
    const { decks, cards, bare, bundled } = state.game;
    const shown = cardOf(state.selected) ?? cards[0];
    if (!shown) return undefined;
    offer(
      this.#deck,
      decks.map((each) => [each.id, each.title]),
    );
    this.#deck.value = shown.deck;
    this.#deck.hidden = decks.length < 2;
    offer(
      this.#card,
      this.#cards.map((each) => [each.key, each.name]),
    );
    this.#card.value = state.selected = shown.key;
    this.#back.hidden = !deckOf(shown.deck)?.back;
    this.#addBack.hidden = !this.#back.hidden || bare || bundled;
    return shown;
  }

  get #cards() {
    return state.game.cards.filter((each) => each.deck === this.#deck.value);
  }

  /** @param {Card | undefined} next */
  #look(next) {
    state.selected = next?.key ?? state.selected;
    this.onchange();
  }

  /** @param {number} by */
  #step(by) {
    const all = this.#cards;
    this.#look(all.at((all.findIndex((each) => each.key === state.selected) + by) % all.length));
  }
}
