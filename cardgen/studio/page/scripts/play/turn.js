// A person's move: what lights up on the table, and the buttons beneath it.
import { button, fill, h, titled } from "../dom.js";
import { Choosing, isAmong } from "./choosing.js";

const MOST_LISTED = 8;

export class Turn {
  #tray = h("div", { className: "spread tray", role: "group", ariaLabel: "Cards to choose from" });
  #prompt = h("span", { className: "prompt", role: "status" });
  #buttons = h("div", { className: "offers", role: "group", ariaLabel: "Moves" });
  element = h("div", "turn", this.#tray, h("div", "row", this.#prompt, this.#buttons));
  #choosing = new Choosing([]);
  #hinted = -1;

  /** @param {import("./felt.js").Felt} felt @param {(index: number) => unknown} onmove */
  constructor(felt, onmove) {
    this.felt = felt;
    this.onmove = onmove;
  }

  /** After the table has been laid out. @param {Offer[]} moves */
  offer(moves) {
    [this.#choosing, this.#hinted] = [new Choosing(moves), -1];
    /** @type {Pickable[]} */
    const onShow = [...this.felt.things.values()];
    // Such as the cards of a deck that is searched.
    const loose = [];
    for (const pick of moves.flatMap((move) => move.picks))
      if (!isAmong(pick, onShow) && onShow.push(pick)) loose.push(this.felt.card(pick));
    fill(this.#tray, loose);
    this.element.hidden = !moves.length;
    this.#show();
  }

  /** The first click shows what a card can do, and a click on it again does the one thing. @param {Pickable} thing */
  click(thing) {
    const { moves, candidates, clicked } = this.#choosing;
    if (this.#choosing.has(thing) && candidates.length === 1)
      return this.onmove(candidates[0].index);
    const isAgain = this.#choosing.has(thing);
    if (!this.#choosing.wants(thing)) this.#choosing = new Choosing(moves);
    const isATarget = clicked.length > 0 && this.#choosing.clicked.length > 0;
    if (!isAgain && this.#choosing.wants(thing)) this.#choosing.click(thing);
    const [only, ...others] = this.#choosing.candidates;
    if (isATarget && !others.length && !only.left.length) return this.onmove(only.index);
    this.#show();
  }

  cancel() {
    this.#choosing = new Choosing(this.#choosing.moves);
    this.#show();
  }

  /** @param {number} index */
  hint(index) {
    this.#choosing = new Choosing(this.#choosing.moves);
    const [first] = this.#choosing.moves[index].picks;
    const thing =
      first &&
      [...this.felt.things.values()].find(
        (each) => isAmong(first, [each]) && this.#isFor(each, index),
      );
    if (thing) this.#choosing.click(thing);
    this.#hinted = index;
    this.#show();
    /** @type {HTMLElement | null} */ (this.#buttons.querySelector(".hinted"))?.focus();
  }

  /** @param {Pickable} thing @param {number} index */
  #isFor(thing, index) {
    const trial = new Choosing(this.#choosing.moves);
    trial.click(thing);
    return trial.candidates.some((each) => each.index === index);
  }

  /** On a table that is too large for the window. */
  reveal() {
    [...this.felt.element.querySelectorAll(".lit")].at(-1)?.scrollIntoView({ block: "nearest" });
  }

  /** What the arrow keys go round. */
  get controls() {
    const lit = [...this.felt.things.keys()].filter((each) => each.matches(".lit, .chosen"));
    const order = (/** @type {Node} */ a, /** @type {Node} */ b) =>
      a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
    return [...lit.sort(order), ...this.#buttons.querySelectorAll("button")];
  }

  #show() {
    const choosing = this.#choosing;
    const { candidates, ready, clicked, wanted } = choosing;
    for (const [element, thing] of this.felt.things) {
      const [isLit, isChosen] = [choosing.wants(thing), choosing.has(thing)];
      element.classList.toggle("lit", isLit);
      element.classList.toggle("chosen", isChosen);
      element.tabIndex = isLit || isChosen || thing.name ? 0 : -1;
    }
    const isShort = candidates.length <= (clicked.length ? MOST_LISTED : 1);
    const listed = candidates.filter(
      (each) => isShort || ready.includes(each) || each.index === this.#hinted,
    );
    const buttons = listed
      .toSorted((a, b) => Number(a.move.is_a_pass) - Number(b.move.is_a_pass))
      .map(({ index, move }) => {
        const look =
          index === this.#hinted
            ? "primary hinted"
            : listed.length === 1 && !(move.is_a_pass && wanted.length)
              ? "primary"
              : "";
        return button(titled(move.text), () => this.onmove(index), { className: `offer ${look}` });
      });
    const hadFocus = this.#buttons.contains(document.activeElement);
    fill(
      this.#buttons,
      buttons,
      clicked.length > 0 &&
        button("Cancel", () => this.cancel(), { className: "link", title: "Escape" }),
    );
    this.reveal();
    if (hadFocus) this.controls[0]?.focus();
    this.#prompt.textContent = this.#hinted >= 0 ? "The bot would choose:" : promptFor(choosing);
  }
}

/** @param {Choosing} choosing */
function promptFor({ clicked, wanted, moves }) {
  if (!wanted.length) return clicked.length ? "" : "Your move.";
  if (clicked.length) return "Choose a lit target.";
  const verbs = new Set(moves.flatMap(({ verb, picks }) => (picks.length ? [verb] : [])));
  const choice = new Intl.ListFormat("en", { type: "disjunction" }).format(verbs);
  return `Your move: click what is lit, to ${choice}.`;
}
