import { labelled, offer, pair, select, titled } from "../dom.js";
import { record } from "../history.js";
import { get, post } from "../server.js";
import { catchUp, state } from "../store.js";

/** @param {string} kit */
const playBy = (kit) => () => post("set-kit", { kit }).then(catchUp);

/** The choice of a kit, for a game that has no ruleset of its own. */
export function kitPicker() {
  let chosen = "";
  const kits = select("Kit", [], choose);
  const element = labelled("Play by the kit", kits);

  /** @param {string} next */
  async function choose(next) {
    const before = chosen;
    kits.value = before;
    await playBy(next)();
    // For a game it is a save, which the server remembers.
    if (state.game.bare)
      record({
        label: `Play by ${next || "no kit"}`,
        owners: [],
        undo: playBy(before),
        redo: playBy(next),
      });
  }

  async function refresh() {
    /** @type {{kits: string[], kit: string}} */
    const known = await get("kits");
    const none = state.game.bare || !known.kit ? [pair("", "None")] : [];
    offer(kits, [...none, ...known.kits.map((name) => pair(name, titled(name)))]);
    [kits.value, chosen, element.hidden] = [known.kit, known.kit, !known.kits.length];
  }

  return { element, refresh };
}
