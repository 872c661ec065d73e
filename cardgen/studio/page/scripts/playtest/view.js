import { fill, h, labelled, numberInput, offer, same, select } from "../dom.js";
import { notice, staleNotice } from "../notices.js";
import { openReplay } from "../play/replays.js";
import { Runner } from "../progress.js";
import { coalesced, get, Refusal } from "../server.js";
import { state } from "../store.js";
import { baselinePicker } from "./baseline.js";
import { drawsPanel } from "./draws.js";
import { kitPicker } from "./kit.js";
import { obstacleNotice } from "./leave.js";
import { parametersPanel } from "./parameters.js";
import { results } from "./results.js";
import { studyPanel, understandingPanel } from "./study.js";

/** @returns {View} */
export function playtestView() {
  /** The server keeps them, so a reload does not lose them. @type {Playtests | undefined} */
  let shown;
  const [games, seed, number] = [
    numberInput(1000, 1, 1e7),
    numberInput(1, 0, 1e9),
    numberInput(1, 1, 1e7),
  ];
  const [players, bot] = [select("Players", []), select("Bot", [])];
  const parameters = parametersPanel();
  const [runner, weigher] = [new Runner("Run"), new Runner("Balance")];
  const watch = h("button", "", "Watch it");
  weigher.start.className = "";
  weigher.start.title = "Find the cards that are too strong or too weak. It takes a minute or two.";
  const [charts, obstacle, unread, balance] = [h("div", "stack"), h("div"), h("div"), h("div")];
  /** Each says whether what follows it is out of date. */
  const [balanceAge, chartsAge] = [h("div"), h("div")];
  const runners = [runner, weigher];
  const [kit, baseline, draws] = [kitPicker(), baselinePicker(), drawsPanel()];
  const setup = h(
    "form",
    "stack",
    h("h2", "", "Simulation"),
    h(
      "div",
      "pairs",
      labelled("Games", games),
      labelled("Players", players),
      labelled("Bot", bot),
      labelled("Seed", seed),
    ),
    h("details", "", h("summary", "", "Parameters"), parameters.element),
    baseline.element,
    runner.element,
    weigher.element,
  );
  const oneGame = h(
    "form",
    "stack",
    h("h2", "", "One game"),
    labelled("Game number", number),
    watch,
  );
  setup.hidden = oneGame.hidden = true;
  const element = h(
    "section",
    "split",
    h("aside", "", kit.element, setup, oneGame, draws.controls),
    h(
      "div",
      "scroll",
      h(
        "div",
        "column wide",
        obstacle,
        runners.map((each) => each.faults),
        unread,
        balanceAge,
        balance,
        chartsAge,
        charts,
        draws.element,
      ),
    ),
  );

  const table = () => ({
    players: Number(players.value),
    bot: bot.value,
    seed: seed.valueAsNumber,
    parameters: parameters.values(),
  });

  /** @param {Runner} own @param {string} route @param {object} request */
  async function play(own, route, request) {
    for (const each of runners) fill(each.faults);
    const result = await own.run(route, { ...request, ...table() });
    if (result) await showResults();
    return result;
  }

  setup.onsubmit = async (event) => {
    event.preventDefault();
    const isStudy = event.submitter === weigher.start;
    const request = { games: games.valueAsNumber };
    if (!(await play(isStudy ? weigher : runner, isStudy ? "balance" : "simulate", request)))
      return;
    (isStudy ? balance : charts).scrollIntoView();
  };

  oneGame.onsubmit = (event) => {
    event.preventDefault();
    openReplay({ ...table(), number: number.valueAsNumber, lists: [], favored: [] });
  };

  const showResults = coalesced(async () => {
    /** @type {Playtests} */
    const playtests = await get("playtests");
    const { run, study } = playtests;
    // What is drawn again loses its place and its open tables.
    if (!same(run, shown?.run)) fill(charts, run ? results(run) : []);
    if (!same(study, shown?.study)) fill(balance, study && studyPanel(study));
    shown = playtests;
    baseline.show(playtests);
    fill(chartsAge, run?.is_stale && staleNotice("Run it again to compare."));
    fill(balanceAge, study?.is_stale && staleNotice("Balance it again."));
  });

  async function showPlay() {
    const { game } = state;
    await Promise.all([kit.refresh(), showResults()]);
    if (!game.playable) {
      setup.hidden = oneGame.hidden = true;
      return [obstacle, unread].map((each) => fill(each));
    }
    parameters.refresh();
    try {
      const known = await get("table");
      setup.hidden = oneGame.hidden = false;
      const isFirst = !players.value;
      offer(players, known.players.map(String));
      offer(bot, known.bots);
      if (isFirst) players.value = `${known.players.includes(4) ? 4 : known.players[0]}`;
      for (const each of runners) each.allow(!known.is_broken);
      watch.disabled = known.is_broken;
      fill(
        obstacle,
        known.is_broken &&
          notice("error", "The game cannot be played until its errors are mended."),
      );
      fill(unread, known.understanding && understandingPanel(known.understanding));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setup.hidden = oneGame.hidden = true;
      fill(unread);
      fill(obstacle, obstacleNotice(error));
    }
  }

  const showPlayInTurn = coalesced(showPlay);

  function refresh() {
    draws.refresh();
    showPlayInTurn();
  }

  return { element, refresh };
}
