import { button, fill, h } from "../dom.js";
import { hasUnsavedEdits } from "../edits/unsaved.js";
import { ask, findingRow, notice } from "../notices.js";
import { coalesced, get, post, Refusal } from "../server.js";
import { state } from "../store.js";
import { endingPanel } from "./ending.js";
import { Felt } from "./felt.js";
import { fitter } from "./fitting.js";
import { Reel } from "./reel.js";
import { takeAskedReplay } from "./replays.js";
import { setupPanel } from "./setup.js";
import { SidePanel } from "./side.js";
import { Turn } from "./turn.js";

/** @returns {View} */
export function playView() {
  /** @type {LiveGame | null} */
  let game = null;
  let [isWaiting, drawnAt] = [false, 0];
  const side = new SidePanel();
  const felt = new Felt({
    onclick: (thing) => (reel.isRunning ? reel.skip() : turn.click(thing)),
    onpoint: (face, marks) => side.enlarge(face, marks),
  });
  const turn = new Turn(felt, (index) => send("make-move", { index }));
  const fit = fitter(felt.element);
  let fittedAt = "";
  const reel = new Reel(show);
  const setup = setupPanel(() => refresh());
  const [heading, notices, news] = [h("h2", "heading"), h("div"), h("div")];
  const undo = button("Undo my move", () => startOver("undo-move"), { title: "U" });
  const hint = button("Hint", askForAHint, { title: "H" });
  const leave = button("Leave the table", leaveTheTable);
  const skip = button("Skip", () => reel.skip(), { title: "Escape", className: "repeats" });
  const curtain = h("div", "curtain stack");
  const board = h(
    "div",
    "board",
    h("div", "editor", felt.element, h("div", "rail", turn.element, news)),
    side.element,
  );
  const table = h(
    "div",
    "editor",
    h("div", "toolbar", heading, reel.controls, hint, undo, leave),
    notices,
    board,
    curtain,
  );
  table.hidden = setup.element.hidden = true;
  const element = h("section", "play", setup.element, table);

  const refresh = coalesced(async () => {
    const asked = takeAskedReplay();
    if (asked) {
      [game, table.hidden, setup.element.hidden] = [null, true, false];
      await setup.refresh();
      if (!(await setup.runner.run("replay", asked))) return;
    }
    const whole = await get("live-game");
    const isOnShow = game && game.stamp === whole.stamp && game.remark === whole.remark;
    if (!isOnShow) return take(whole.stamp ? whole : null);
    if (drawnAt !== state.game.revision) felt.clear();
    show();
  });

  /** @param {LiveGame | null} whole */
  async function take(whole) {
    game = whole;
    [table.hidden, setup.element.hidden] = [!game, Boolean(game)];
    felt.clear();
    side.clear();
    fit(true);
    reel.load(game?.scenes ?? []);
    await (game ? letTheBotsPlay() : setup.refresh());
  }

  /** A page that is behind, as in a second tab, catches up. @param {string} route @param {object} [body] */
  async function request(route, body) {
    const { stamp } = game ?? {};
    try {
      const answer = await post(route, { ...body, stamp });
      return game?.stamp === stamp ? answer : null;
    } catch (error) {
      if (error instanceof Refusal && game?.stamp === stamp) await refresh();
      throw error;
    }
  }

  /** @param {string} route @param {object} [body] */
  async function send(route, body) {
    if (isWaiting) return;
    isWaiting = true;
    turn.offer([]);
    if (route === "make-move") fill(news, h("div", "row muted", "…"));
    /** @type {TableNews | null} */
    const answer = await request(route, body).finally(() => (isWaiting = false));
    if (!(answer && game)) return;
    Object.assign(game, answer);
    reel.add(answer.scenes);
    if (game.seats.length && answer.scenes.length && !reel.isRunning) reel.run();
    else if (reel.isAtTheEnd) show();
    await letTheBotsPlay();
  }

  const letTheBotsPlay = () => (game?.goes_on ? send("go-on") : undefined);

  /** @param {string} route */
  async function startOver(route) {
    const whole = await request(route);
    if (whole) await take(whole);
  }

  async function askForAHint() {
    const answer = await request("hint");
    // A move may have been made meanwhile.
    if (answer && !isWaiting && reel.isAtTheEnd) turn.hint(answer.index);
  }

  async function leaveTheTable() {
    const isUnderWay = game?.can_undo && !game.result && !game.faults.length;
    const question = "This game is not over, and will not be kept.";
    if (isUnderWay && (await ask("Leave the table?", question, ["Leave", "Stay"])) !== "Leave")
      return;
    game = null;
    await post("leave-the-table");
    await refresh();
  }

  function show() {
    if (!game) return;
    drawnAt = state.game.revision;
    const [scene, isAReplay] = [reel.scenes[reel.at], !game.seats.length];
    const isNow = reel.isAtTheEnd && !game.goes_on && !isWaiting;
    const isCurtained = isNow && game.next_viewer !== null;
    const moves = isNow ? game.moves : [];
    const when = [scene?.round && `Round ${scene.round}`, scene?.turn && `turn ${scene.turn}`];
    const what = isAReplay && `Game ${game.number} of seed ${game.seed}`;
    heading.textContent = [what, ...when].filter(Boolean).join(", ").replace(/^t/, "T");
    [reel.controls.hidden, undo.hidden, hint.hidden] = [!isAReplay, isAReplay, isAReplay];
    undo.textContent = game.seats.length > 1 ? "Undo the last move" : "Undo my move";
    [undo.disabled, hint.disabled] = [!game.can_undo, !(isNow && game.can_hint)];
    [board.hidden, curtain.hidden] = [isCurtained, !isCurtained];
    fill(
      notices,
      game.remark && notice("info", game.remark),
      hasUnsavedEdits() && notice("warning", "Some edits are not saved, so they are not played."),
    );
    if (isCurtained) return drawTheCurtain(Number(game.next_viewer) + 1);
    felt.show(
      moves.length ? { ...scene, acting: game.viewer } : scene,
      game,
      moves.flatMap((move) => move.picks),
    );
    turn.offer(moves);
    tell(game, isNow);
    // A person's new turn is the moment for the cards to grow again.
    const moment = moves.length ? `${scene.round} ${scene.turn}` : fittedAt;
    fit(moment !== fittedAt);
    fittedAt = moment;
    turn.reveal();
    if (
      !isAReplay &&
      (document.activeElement === document.body || document.activeElement?.closest("[hidden]"))
    )
      (turn.controls[0] ?? skip).focus({ preventScroll: true });
  }

  /** @param {LiveGame} game @param {boolean} isNow */
  function tell(game, isNow) {
    const told = reel.scenes.slice(0, reel.at + 1);
    const latest = told.findLast((scene) => scene.lines.length)?.lines ?? [];
    side.tell([...game.log, ...told.flatMap((scene) => scene.lines)], latest.length);
    // "Play a card" says little without the line that follows it.
    const deed = latest.slice(0, latest[0]?.cards.length ? 1 : 2).map(({ text }) => text.trim());
    const card = told.length > 1 && told.at(-1)?.lines.find((line) => line.cards.length)?.cards[0];
    if (card) side.enlarge(card);
    const again = button("Play again", leaveTheTable, { className: "primary" });
    const players = told[0].seats.length;
    const story = h("span", { className: "prompt", role: "status" }, deed.join(" · "));
    fill(
      news,
      isNow && endingPanel(game, players, again),
      isNow && game.faults.map((fault) => findingRow({ ...fault, replay: null, hint: null })),
      !isNow && h("div", "row", story, game.seats.length > 0 && skip),
    );
  }

  /** What the last person saw leaves the page. @param {number} seat */
  function drawTheCurtain(seat) {
    felt.clear();
    side.clear();
    turn.offer([]);
    const lift = button(`I am seat ${seat}`, () => startOver("pass-the-screen"), {
      className: "primary",
    });
    fill(curtain, h("h2", "", `Pass the screen to seat ${seat}`), lift);
    lift.focus();
  }

  /** Gives whether the key was the table's. @param {KeyboardEvent} event */
  function press({ key, target }) {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    const { controls } = turn;
    if (by && !game?.seats.length) reel.step(by);
    else if (by)
      controls
        .at((controls.indexOf(/** @type {HTMLElement} */ (target)) + by) % controls.length)
        ?.focus();
    else if (key === "Escape" && reel.isRunning) reel.skip();
    else if (key === "Escape") turn.cancel();
    else if (key === "h") hint.click();
    else if (key === "u") undo.click();
    else return false;
    return true;
  }

  addEventListener("keydown", (event) => {
    const isElsewhere = element.hidden || !game || document.querySelector("dialog[open]");
    const isForAControl =
      event.target instanceof Element && event.target.matches("input, select, .log");
    if (isElsewhere || isForAControl || event.ctrlKey || event.metaKey || event.altKey) return;
    if (press(event)) event.preventDefault();
  });
  return { element, refresh };
}
