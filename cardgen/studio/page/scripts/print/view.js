import { fill, h, labelled, offer, pair, select } from "../dom.js";
import { hasUnsavedEdits } from "../edits/unsaved.js";
import { notice } from "../notices.js";
import { Runner } from "../progress.js";
import { coalesced, get } from "../server.js";
import { deckOf, memory, on, state } from "../store.js";
import { changesPanel } from "./changes.js";
import { optionsPanel } from "./options.js";
import { resultPanel } from "./result.js";
import { tickingPanel } from "./ticking.js";

/** @returns {View & {makePdf(): Promise<void>}} */
export function printView() {
  /** @type {PrintOffers} */
  let offers = {
    targets: [],
    output: "",
    has_printed: false,
    decks_with_new_cards: [],
    is_broken: false,
  };
  /** What was chosen. A choice that is not on offer for a while comes back. */
  const wanted = memory.recall("print", { to: "pdf", deck: "", scope: "all" });
  const target = select("Make", [], (to) => choose({ to }));
  const deck = select("Deck", [], (deck) => choose({ deck }));
  const scope = select("Which cards", [], (scope) => choose({ scope }));
  const [deckRow, scopeRow] = [labelled("Deck", deck), labelled("Which cards", scope)];
  const [options, runner] = [optionsPanel(), new Runner("Make it")];
  const [ticking, changes] = [tickingPanel(showObstacles), changesPanel(showObstacles)];
  const result = resultPanel(() => refresh());
  const notices = h("div", { ariaLive: "polite" });
  const output = h("p", "muted saved-in");
  const form = h(
    "form",
    { className: "stack", onsubmit: make },
    labelled("Make", target),
    deckRow,
    scopeRow,
    options.element,
    runner.element,
    output,
  );
  const element = h(
    "section",
    "split",
    h("aside", "", form),
    h(
      "div",
      "scroll",
      h(
        "div",
        "column wide",
        notices,
        runner.faults,
        ticking.element,
        changes.element,
        result.notices,
        result.element,
      ),
    ),
  );
  ticking.element.hidden = changes.element.hidden = true;
  runner.allow(false);

  /** @param {Partial<typeof wanted>} choice */
  function choose(choice) {
    memory.keep("print", Object.assign(wanted, choice));
    fill(runner.faults);
    showChoices();
  }

  /** @param {HTMLSelectElement} control @param {import("../dom.js").Choice[]} choices @param {string} value */
  function offerAndPick(control, choices, value) {
    offer(control, choices);
    control.value = value;
    if (control.selectedIndex < 0) control.selectedIndex = 0;
  }

  function showChoices() {
    const titles = offers.targets.map(({ name, title }) => pair(name, title));
    offerAndPick(target, titles, wanted.to);
    const own = offers.targets.find(({ name }) => name === target.value);
    const parts = own?.parts ?? [];
    const names = parts.map((part) => pair(part, deckOf(part)?.title ?? "The rulebook"));
    // Where a target leaves some out, "Everything" would promise too much.
    const isAll = state.game.cards.every((card) => !card.count || parts.includes(card.deck));
    const whole = pair("", isAll ? "Everything" : "All that it can take");
    offerAndPick(deck, [whole, ...names], wanted.deck);
    deckRow.hidden = !parts.length;

    const decks = (deck.value ? [deck.value] : parts).filter(deckOf);
    const scopes = [pair("all", "All of them")];
    if (own?.picks_cards && decks.length) {
      if (offers.has_printed) scopes.push(["changed", "Changed since the last print"]);
      scopes.push(["ticked", "Those that I tick"]);
      if (offers.decks_with_new_cards.some((each) => decks.includes(each)))
        scopes.push(["new", "Those that this expansion adds or changes"]);
    }
    offerAndPick(scope, scopes, wanted.scope);
    scopeRow.hidden = scopes.length < 2;
    options.show(target.value, own?.options ?? []);

    ticking.element.hidden = scope.value !== "ticked";
    changes.element.hidden = scope.value !== "changed" || offers.is_broken;
    if (!ticking.element.hidden) ticking.show(decks);
    if (changes.element.hidden) changes.stop();
    else changes.show(decks, !deck.value);
    showObstacles();
  }

  function obstacle() {
    if (offers.is_broken) return "Nothing can be made until the game's errors are mended.";
    if (!target.value) return "There is nothing to print yet.";
    const hasErrors = target.value === "release" && state.checked?.counts.error;
    return hasErrors ? "A release needs a game with no errors. See them under Problems." : "";
  }

  function showObstacles() {
    const isEmpty =
      (scope.value === "ticked" && !ticking.keys().length) ||
      (scope.value === "changed" && !changes.count());
    runner.allow(!obstacle() && !isEmpty);
    fill(
      notices,
      obstacle() && notice("error", obstacle()),
      hasUnsavedEdits() && notice("warning", "Some edits are not saved, so they will not print."),
    );
  }

  /** @param {SubmitEvent} event */
  async function make(event) {
    event.preventDefault();
    const made = await runner.run("print", {
      to: target.value,
      deck: deck.value,
      scope: scope.value,
      ticked: scope.value === "ticked" ? ticking.keys() : [],
      options: options.values(),
    });
    if (!made) return;
    changes.keepAdvice();
    await refresh();
    result.element.scrollIntoView();
  }

  const refresh = coalesced(async () => {
    [offers] = await Promise.all([get("print-offers"), result.refresh()]);
    output.textContent = `It is saved in ${offers.output}.`;
    showChoices();
  });

  on("checked", () => element.hidden || !target.value || showObstacles());
  /** Of the whole game, with no more asked. What stands in its way is shown instead. */
  async function makePdf() {
    await refresh();
    choose({ to: "pdf", deck: "", scope: "all" });
    if (!runner.start.disabled) form.requestSubmit();
  }

  return { element, refresh, makePdf };
}
