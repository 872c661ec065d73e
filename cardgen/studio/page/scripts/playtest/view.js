import { fill, h, labelled, numberInput, offer, pair, same, select, titled } from "../dom.js";
import { record } from "../history.js";
import { notice, staleNotice } from "../notices.js";
import { Runner } from "../progress.js";
import { get, post, Refusal } from "../server.js";
import { catchUp, state } from "../store.js";
import { drawsPanel } from "./draws.js";
import { replay } from "./replay.js";
import { results } from "./results.js";
import { studyPanel, understandingPanel } from "./study.js";

/** @returns {View} */
export function playtestView() {
  /** The server keeps them, so a reload does not lose them. @type {{run?: Run, study?: Study} | undefined} */
  let last;
  let toldAt = 0;
  /** @type {unknown} */
  let drawnParameters;
  const [games, seed, number] = [
    numberInput(1000, 1, 1e7),
    numberInput(1, 0, 1e9),
    numberInput(1, 1, 1e7),
  ];
  const [players, bot] = [select("Players", []), select("Bot", [])];
  const parameters = h("div", "pairs");
  const [runner, teller] = [new Runner("Run"), new Runner("Step through it")];
  const weigher = new Runner("Balance");
  teller.start.className = weigher.start.className = "";
  weigher.start.title = "Find the cards that are too strong or too weak. It takes a minute or two.";
  const [charts, story, obstacle, unread, balance] = [
    h("div", "stack"),
    h("div"),
    h("div"),
    h("div"),
    h("div"),
  ];
  /** Each says whether what follows it is out of date. */
  const [storyAge, balanceAge, chartsAge] = [h("div"), h("div"), h("div")];
  let chosenKit = "";
  const kit = select("Kit", [], chooseKit);
  const kitRow = labelled("Play by the kit", kit);
  const draws = drawsPanel();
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
    h("details", "", h("summary", "", "Parameters"), parameters),
    runner.element,
    weigher.element,
  );
  const oneGame = h(
    "form",
    "stack",
    h("h2", "", "One game"),
    labelled("Game number", number),
    teller.element,
  );
  const element = h(
    "section",
    "split",
    h("aside", "", kitRow, setup, oneGame, draws.controls),
    h(
      "div",
      "scroll",
      h(
        "div",
        "column wide",
        obstacle,
        [runner, weigher, teller].map((each) => each.faults),
        unread,
        storyAge,
        story,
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
    parameters: Object.fromEntries(
      [...new FormData(setup)].filter(([name, value]) => value !== state.game.parameters[name]),
    ),
  });

  setup.onsubmit = async (event) => {
    event.preventDefault();
    const isStudy = event.submitter === weigher.start;
    const request = { games: games.valueAsNumber, ...table() };
    const result = await (isStudy
      ? weigher.run("balance", request)
      : runner.run("simulate", request));
    if (!result) return;
    last = { ...last, [isStudy ? "study" : "run"]: result };
    fill(story);
    showResults();
    (isStudy ? balance : charts).scrollIntoView();
  };

  function showResults() {
    fill(charts, last?.run ? results(last.run) : []);
    fill(balance, last?.study && studyPanel(last.study));
    showAges();
  }

  function showAges() {
    fill(chartsAge, last?.run && staleNotice(last.run.revision, "Run it again to compare."));
    fill(balanceAge, last?.study && staleNotice(last.study.revision, "Balance it again."));
    fill(storyAge, story.children.length > 0 && staleNotice(toldAt, "Step through it again."));
  }

  /** @param {string} next */
  async function chooseKit(next) {
    /** @param {string} name */
    const playBy = (name) => () => post("set-kit", { kit: name }).then(catchUp);
    const before = chosenKit;
    kit.value = before;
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

  async function showKits() {
    /** @type {{kits: string[], kit: string}} */
    const known = await get("kits");
    const none = state.game.bare || !known.kit ? [pair("", "None")] : [];
    offer(kit, [...none, ...known.kits.map((name) => pair(name, titled(name)))]);
    [kit.value, chosenKit, kitRow.hidden] = [known.kit, known.kit, !known.kits.length];
  }

  oneGame.onsubmit = async (event) => {
    event.preventDefault();
    toldAt = state.game.revision;
    const told = await teller.run("replay", { number: number.valueAsNumber, ...table() });
    if (!told) return;
    fill(story, replay(told.steps));
    showAges();
    story.scrollIntoView();
    story.querySelector("select")?.focus();
  };

  async function refresh() {
    const { game } = state;
    draws.refresh();
    showKits();
    if (!last) {
      last = await get("last-playtests");
      showResults();
    }
    showAges();
    setup.hidden = oneGame.hidden = !game.playable;
    if (!game.playable) return [obstacle, unread].map((each) => fill(each));
    if (!same(drawnParameters, game.parameters)) {
      drawnParameters = game.parameters;
      fill(
        parameters,
        Object.entries(game.parameters).map(([name, value]) =>
          labelled(titled(name), h("input", { name, value })),
        ),
      );
    }
    try {
      const known = await get("table");
      const isFirst = !players.value;
      offer(players, known.players.map(String));
      offer(bot, known.bots);
      if (isFirst) players.value = `${known.players.includes(4) ? 4 : known.players[0]}`;
      fill(obstacle);
      fill(unread, known.understanding && understandingPanel(known.understanding));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setup.hidden = oneGame.hidden = true;
      fill(
        obstacle,
        notice(
          "warning",
          `${[error.message, error.findings[0]?.hint].filter(Boolean).join("; ")}.`,
        ),
      );
    }
  }

  return { element, refresh };
}
