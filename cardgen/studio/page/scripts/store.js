import { memoryOf } from "./memory.js";
import { get, Refusal, task } from "./server.js";

const news = new EventTarget();
const PAUSE_BEFORE_CHECK = 700;

export const state = {
  /** On the welcome page there may be none open, and then its path is empty. @type {Game} */
  game: await get("game", { after: -1 }),
  /** The key of the card in hand. */
  selected: "",
  /** @type {Checked | null} */
  checked: null,
  isChecking: true,
  isConnected: true,
  /** For another game. Unsaved edits of this one are remembered. */
  isLeaving: false,
  /** The studio was asked to stop, so its silence is no fault. */
  hasQuit: false,
};

export const memory = memoryOf(state.game.path);
state.selected = memory.recall("selected", "");
addEventListener("pagehide", () => memory.keep("selected", state.selected));

/** @typedef {"game" | "checked" | "history" | "edits"} Topic */

/** What views work from must hear of a change before they do. @param {Topic} topic @param {() => void} listener @param {boolean} [isFirst] */
export const on = (topic, listener, isFirst) => news.addEventListener(topic, listener, isFirst);

/** @param {Topic} topic */
export const tell = (topic) => news.dispatchEvent(new Event(topic));

const byKey = () => new Map(state.game.cards.map((card) => [card.key, card]));
let cards = byKey();

/** As it is saved. @param {string} key */
export const cardOf = (key) => cards.get(key);

/** @param {string} id */
export const deckOf = (id) => state.game.decks.find((deck) => deck.id === id);

/** @param {string} key @param {string} view */
export function goTo(key, view) {
  state.selected = key;
  if (location.hash === `#${view}`) dispatchEvent(new Event("hashchange"));
  else location.hash = view;
}

/** @param {Game} game */
function take(game) {
  if (!game.cards || game.revision <= state.game.revision) return;
  if (game.path !== state.game.path) {
    state.isLeaving = true;
    return location.reload();
  }
  const index = state.game.cards.findIndex((card) => card.key === state.selected);
  state.game = game;
  cards = byKey();
  // If the card in hand has gone or been renamed, the one now in its place is taken up.
  if (index >= 0 && !cardOf(state.selected)) {
    state.selected = (game.cards[index] ?? game.cards.at(-1))?.key ?? "";
  }
  tell("game");
  check();
}

/** After a change of our own, have its result before going on. */
export const catchUp = async () => take(await get("game", { after: -1 }));

let checking = new AbortController();

async function check() {
  checking.abort();
  checking = new AbortController();
  const { signal } = checking;
  state.isChecking = true;
  tell("checked");
  // Pictures come first.
  await new Promise((done) => setTimeout(done, PAUSE_BEFORE_CHECK));
  if (state.hasQuit) return;
  const checked = await task("check", {}, signal);
  if (signal.aborted) return;
  Object.assign(state, { checked, isChecking: false });
  tell("checked");
}

export async function follow() {
  check();
  try {
    while (!state.hasQuit) take(await get("game", { after: state.game.revision }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    state.isConnected = false;
    tell("game");
  }
}
