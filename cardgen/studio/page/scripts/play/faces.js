// The printed cards, as the table shows them. Each picture is fetched once.
import { h } from "../dom.js";
import { pixelsFor } from "../pictures.js";
import { address, inTurns, request } from "../server.js";
import { cardOf, deckOf, on, state } from "../store.js";

const ENLARGED_WIDTH = 250;

/** @type {Map<string, Promise<string>>} */
const pictures = new Map();
// One at a time, so that a move never waits behind many pictures.
const inTurn = inTurns();

on("game", () => pictures.clear(), true);

/** @param {string} key @param {Side} side */
async function fetched(key, side) {
  const query = { key, side, width: pixelsFor(ENLARGED_WIDTH), bleed: 0, have: "" };
  const response = await request(address("picture", query));
  return response.headers.has("X-Stamp") ? URL.createObjectURL(await response.blob()) : "";
}

/** @param {string} key @param {Side} side */
function picture(key, side) {
  const id = `${side} ${key}`;
  if (!pictures.has(id))
    pictures.set(id, /** @type {Promise<string>} */ (inTurn(() => fetched(key, side))));
  const element = h("img", { alt: "", draggable: false });
  pictures.get(id)?.then((src) => src && Object.assign(element, { src }));
  return element;
}

/** Its name shows until the picture comes. @param {Face} face @param {string} [back] the deck whose back it has */
export function printed({ name, key, summary }, back) {
  const shown = name ? key : state.game.cards.find((card) => card.deck === back)?.key;
  const deck = deckOf(cardOf(shown ?? "")?.deck ?? "");
  const element = h(
    "span",
    `printed ${name ? deck?.shape : "face-down"}`,
    name && h("span", "words", h("strong", "", name), summary),
    shown && picture(shown, name ? "front" : "back"),
  );
  if (deck) element.style.setProperty("--ratio", `${deck.width / deck.height}`);
  return element;
}
