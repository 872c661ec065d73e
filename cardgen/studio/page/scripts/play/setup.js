// Choosing the seats, the bots and the deal.
import { fill, h, labelled, offer, pair, select, titled } from "../dom.js";
import { notice } from "../notices.js";
import { kitPicker } from "../playtest/kit.js";
import { obstacleNotice } from "../playtest/leave.js";
import { parametersPanel } from "../playtest/parameters.js";
import { Runner } from "../progress.js";
import { get, Refusal } from "../server.js";
import { state } from "../store.js";

/** @type {Record<string, string>} */
const BOTS = {
  learned: "Learned: it practises for about a minute first",
  search: "Search: it thinks before each move",
  random: "Random: ready at once, but weak",
};
const NO_RULESET = "This game has no ruleset yet. Choose a kit, which is a ready-made one.";

/** @param {() => unknown} ondeal */
export function setupPanel(ondeal) {
  const [players, bot] = [select("Players", [], showSeats), select("Bots", [])];
  const seed = h("input", {
    type: "number",
    min: "0",
    max: "1e9",
    placeholder: "A new one each time",
  });
  const seats = h("div", { className: "row wrap", role: "group", ariaLabel: "People" });
  const obstacle = h("div");
  const [runner, kit, parameters] = [new Runner("Deal"), kitPicker(), parametersPanel()];
  const form = h(
    "form",
    { className: "stack", onsubmit },
    h("div", "pairs", labelled("Players", players), labelled("Bots", bot)),
    h(
      "div",
      "labelled",
      h("span", "caption", "People sit in these seats, and pass the screen round"),
      seats,
    ),
    h(
      "details",
      "",
      h("summary", "", "More"),
      h("div", "stack", labelled("Number of the deal", seed), parameters.element),
    ),
    runner.element,
  );
  const title = h("h2", "", "Take a seat");
  const element = h(
    "div",
    "scroll",
    h("div", "panel stack seating", title, obstacle, kit.element, form, runner.faults),
  );

  const people = () =>
    [...seats.querySelectorAll("input")].flatMap((box, seat) => (box.checked ? [seat] : []));

  function showSeats() {
    const before = people().filter((seat) => seat < Number(players.value));
    const boxes = Array.from({ length: Number(players.value) }, (_, seat) => {
      const checked = before.length ? before.includes(seat) : seat === 0;
      // Somebody must play.
      const box = h("input", {
        type: "checkbox",
        checked,
        onchange: () => people().length || box.click(),
      });
      return h("label", "row", box, `Seat ${seat + 1}`);
    });
    fill(seats, boxes);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const request = {
      players: Number(players.value),
      seats: people(),
      bot: bot.value,
      parameters: parameters.values(),
      ...(seed.value && { seed: seed.valueAsNumber }),
    };
    if (await runner.run("deal", request)) await ondeal();
  }

  async function refresh() {
    const { game } = state;
    form.hidden = form.hidden || !game.playable || !players.value;
    await kit.refresh();
    if (!game.playable) return fill(obstacle, h("p", "", NO_RULESET));
    parameters.refresh();
    try {
      const known = await get("table");
      const isFirst = !players.value;
      offer(players, known.players.map(String));
      offer(
        bot,
        known.bots.map((/** @type {string} */ name) => pair(name, BOTS[name] ?? titled(name))),
      );
      if (isFirst) players.value = `${known.players.includes(2) ? 2 : known.players[0]}`;
      showSeats();
      runner.allow(!known.is_broken);
      form.hidden = false;
      const unread = known.understanding?.unread.length > 0;
      fill(
        obstacle,
        known.is_broken &&
          notice("error", "The game cannot be played until its errors are mended."),
        unread &&
          notice("warning", "Some sentences on the cards cannot be played. Playtest lists them."),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      form.hidden = true;
      fill(obstacle, obstacleNotice(error));
    }
  }

  return { element, refresh, runner, form };
}
