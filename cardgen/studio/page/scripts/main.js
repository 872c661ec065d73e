import { takeArrival } from "./arrival.js";
import { cardsView } from "./cards/view.js";
import { decksView } from "./decks/view.js";
import { button, fill, h, ignoreSecondClicks } from "./dom.js";
import { conflictsBanner } from "./edits/conflicts.js";
import { saved, savedFirst, saveEdits } from "./edits/saving.js";
import { closeOpenEdit, hasUnsavedEdits } from "./edits/unsaved.js";
import { galleryView } from "./gallery/view.js";
import { redo, redoLabel, undo, undoLabel } from "./history.js";
import { menu } from "./menu.js";
import { findAndReplace } from "./names/replace.js";
import { bundledNotice, newGame } from "./new-game.js";
import { findingRow, notice, toast } from "./notices.js";
import { playView } from "./play/view.js";
import { playtestView } from "./playtest/view.js";
import { printView } from "./print/view.js";
import { problemsView } from "./problems.js";
import { quit } from "./quit.js";
import { Refusal } from "./server.js";
import { follow, on, state } from "./store.js";
import { tableView } from "./table/view.js";
import { templatesView } from "./templates/view.js";
import { switchTheme } from "./theme.js";

const isASheet = state.game.sheet;
const printing = printView();
const makers = {
  Gallery: galleryView,
  Cards: cardsView,
  Table: tableView,
  Templates: templatesView,
  Decks: decksView,
  Problems: problemsView,
  Play: playView,
  Playtest: playtestView,
  Print: () => printing,
};
const views = new Map(Object.entries(makers).map(([name, make]) => [name, make()]));
const tabs = [...views.keys()].map((name, index) =>
  h("a", { href: `#${name.toLowerCase()}`, title: `${name} (Alt+${index + 1})` }, name),
);
const problemCount = h("span", "count");
const title = h("h1");
const banners = h("div", { className: "banners", ariaLive: "polite" });
const undoButton = button("Undo", () => travel(undo), { className: "repeats" });
const redoButton = button("Redo", () => travel(redo), { className: "repeats" });
const replaceButton = button("Replace", findAndReplace, {
  title: "Find and replace (Ctrl+H)",
  hidden: state.game.bundled,
});
// For someone who has just come from the welcome page, until they go to another view.
const nextStep = notice(
  "info",
  isASheet ? "Check below that your cards were read as you meant." : "Your game is open.",
  button("See the cards", () => location.assign("#gallery"), { hidden: !isASheet }),
  button("Make a PDF", makePdf, { className: "primary" }),
);
nextStep.hidden = !takeArrival() || state.game.bundled || !state.game.cards.length;
const tabInView = () =>
  Math.max(
    tabs.findIndex((tab) => tab.hash === location.hash),
    0,
  );
const viewInView = () => [...views.values()][tabInView()];

/** An open cell and a save that is under way are the latest steps. @param {() => unknown} go */
async function travel(go) {
  closeOpenEdit();
  await viewInView().settled?.();
  await saved();
  await go();
}

async function saveEverything() {
  const files = await saveEdits();
  if (files.length) toast(`Saved ${files.join(", ")}`);
}

function showHistory() {
  Object.assign(undoButton, { disabled: !undoLabel(), title: undoLabel() ?? "" });
  Object.assign(redoButton, { disabled: !redoLabel(), title: redoLabel() ?? "" });
}

function makePdf() {
  location.hash = "print";
  return printing.makePdf();
}

async function goHome() {
  if (await savedFirst()) location.assign("/welcome");
}

function showView() {
  [...views.values()].forEach((view, index) => {
    view.element.hidden = index !== tabInView();
    tabs[index].ariaCurrent = view.element.hidden ? null : "page";
  });
  viewInView().refresh();
}

function showGame() {
  const { game, isConnected } = state;
  document.title = `${game.title} · cardgen studio`;
  Object.assign(title, { textContent: game.title, title: game.path });
  showHistory();
  fill(
    banners,
    !isConnected && notice("error", "The studio has stopped. Start it again, and reload."),
    game.bundled && bundledNotice(),
    game.errors.length > 0 &&
      h(
        "div",
        { className: "broken", role: "alert" },
        game.errors.map((error) => findingRow(error)),
      ),
  );
  if (isConnected) viewInView().refresh();
}

function showCount() {
  const { error = 0, warning = 0 } = state.checked?.counts ?? {};
  problemCount.textContent = error + warning ? `${error + warning}` : "";
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const isTyping =
    event.target instanceof HTMLElement &&
    event.target.matches(
      "input:not([type=checkbox], [type=color], [type=radio]), textarea:not(.idle), .source",
    );
  const tab =
    event.altKey && !isCommand && !isTyping && tabs[Number(event.code.replace("Digit", "")) - 1];
  // A text box keeps the browser's own undo, but for the source and a cell, whose edits are steps.
  const isSource =
    event.target instanceof HTMLElement && event.target.closest(".source, .table .open");
  const [isOurs, letter] = [isCommand && (!isTyping || isSource), event.key?.toLowerCase()];
  if (tab) tab.click();
  else if (isCommand && letter === "s") (viewInView().save ?? saveEverything)();
  else if (event.ctrlKey && letter === "h" && !state.game.bundled) findAndReplace();
  else if (isOurs && letter === "z") travel(event.shiftKey ? redo : undo);
  else if (isOurs && letter === "y") travel(redo);
  else return;
  event.preventDefault();
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (!state.hasQuit) toast(`${event.reason.message}.`, true);
});
addEventListener("beforeunload", (event) => {
  if (hasUnsavedEdits() && !state.isLeaving) event.preventDefault();
});
addEventListener("hashchange", showView);
addEventListener("hashchange", () => {
  nextStep.hidden = true;
});
addEventListener("keydown", shortcut);
// The press is ignored too, or it would take the focus.
addEventListener("mousedown", ignoreSecondClicks, true);
addEventListener("click", ignoreSecondClicks, true);
on("game", showGame);
on("checked", showCount);
on("history", showHistory);

tabs[[...views.keys()].indexOf("Problems")].append(problemCount);
document.body.append(
  h(
    "header",
    "top",
    h("img", { src: "/icon.svg", alt: "", width: 26 }),
    title,
    h("nav", { ariaLabel: "Views" }, tabs),
    h(
      "div",
      "actions",
      undoButton,
      redoButton,
      replaceButton,
      menu({
        "Welcome page": goHome,
        "New game": newGame,
        "Light or dark": switchTheme,
        Quit: async () => (await savedFirst()) && quit(),
      }),
    ),
  ),
  banners,
  nextStep,
  conflictsBanner(),
  h(
    "main",
    "",
    [...views.values()].map((view) => view.element),
  ),
);
if (isASheet && !location.hash) history.replaceState(null, "", "#decks");
showView();
showGame();
follow();
