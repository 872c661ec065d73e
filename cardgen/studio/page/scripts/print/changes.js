import { fill, h, plural } from "../dom.js";
import { thumbnail } from "../pictures.js";
import { Refusal, task } from "../server.js";
import { state } from "../store.js";
import { cardGrid } from "./card-grid.js";

const MOST_NAMED = 30;

/** @param {Card} card @param {PrintChanges["reprints"][0]} reprint */
const tile = (card, { copies, reason }) =>
  h(
    "div",
    "print-card",
    thumbnail(card, 120),
    h("span", "row", h("b", "", card.name), h("span", "muted", `×${copies}`)),
    h("span", "tag info", reason),
  );

/** @param {PrintChanges["left_over"]} cards */
function takeOut(cards) {
  const names = cards.slice(0, MOST_NAMED).map(({ name, copies }) => `${name} ×${copies}`);
  const more = cards.length > MOST_NAMED ? `, and ${cards.length - MOST_NAMED} more` : "";
  return cards.length > 0 && `Take these out of your decks: ${names.join(", ")}${more}.`;
}

/** The cards that differ from those on paper. @param {() => void} onchange */
export function changesPanel(onchange) {
  const [grid, heading, leftOver] = [cardGrid(), h("h3", { role: "status" }), h("p", "muted")];
  const bar = h("progress", { ariaLabel: "Comparing the cards", max: 1 });
  const element = h("article", "panel chooser", heading, bar, grid.element, leftOver);
  let [work, count] = [new AbortController(), 0];

  // The cards to take out are still wanted once the new ones have been made.
  let [advice, printedAdvice] = ["", ""];

  function stop() {
    work.abort();
    count = 0;
  }

  /** @param {PrintChanges} changes @param {string[]} decks @param {boolean} isWholeGame */
  function draw({ reprints, left_over }, decks, isWholeGame) {
    const cards = new Map(state.game.cards.map((card) => [card.key, card]));
    const own = reprints.flatMap((reprint) => {
      const card = cards.get(reprint.key);
      return card && decks.includes(card.deck) ? [{ card, reprint }] : [];
    });
    const copies = own.reduce((sum, { reprint }) => sum + reprint.copies, 0);
    count = own.length;
    heading.textContent = count
      ? `Since the last print: ${plural(count, "card")}, ${copies.toLocaleString("en")} to print`
      : "No card needs printing again";
    grid.show(
      own.map(
        ({ card, reprint }) =>
          () =>
            tile(card, reprint),
      ),
    );
    advice = takeOut(left_over.filter(({ deck }) => isWholeGame || decks.includes(deck))) || "";
    fill(leftOver, advice || (!count && printedAdvice));
  }

  /** @param {string[]} decks @param {boolean} isWholeGame */
  async function show(decks, isWholeGame) {
    stop();
    work = new AbortController();
    const { signal } = work;
    heading.textContent = "Comparing with the last print…";
    bar.removeAttribute("value");
    bar.hidden = false;
    try {
      const changes = await task("print-changes", {}, signal, (share) => {
        bar.value = share;
      });
      if (signal.aborted) return;
      draw(changes, decks, isWholeGame);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      heading.textContent = `${error.message}.`;
      grid.show([]);
      fill(leftOver);
    }
    bar.hidden = true;
    onchange();
  }

  return { element, show, stop, count: () => count, keepAdvice: () => (printedAdvice = advice) };
}
