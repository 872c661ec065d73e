import { button, fill, h, ignoreSecondClicks, signButton } from "../dom.js";
import { droppedIn, hasFiles } from "../dropped-files.js";
import { notice, toast } from "../notices.js";
import { quit } from "../quit.js";
import { Refusal } from "../server.js";
import { state } from "../store.js";
import { switchTheme } from "../theme.js";
import { offerToCopy } from "./dropping.js";
import { destination, openInPlace } from "./picker.js";
import { changeShelf, enter, shelf, shelfNews } from "./shelf.js";
import { drawPictures, startsSection } from "./starts.js";

const [known, home] = [h("section", { ariaLabel: "Your games" }), h("div", "home")];
const progress = h("div", { ariaLive: "polite" });
const chooser = h("input", { type: "file", multiple: true, hidden: true });
const zone = h(
  "section",
  "zone",
  h("h2", "", "Drop a spreadsheet here"),
  h("p", "", "One row for each card. cardgen designs the cards, and makes a PDF to print."),
  h(
    "p",
    "muted",
    "XLSX, ODS or CSV. A folder or a zip works too: a game, a sheet with its art, or only pictures.",
  ),
  h(
    "div",
    "row",
    button("Choose files to copy…", () => chooser.click(), { className: "primary" }),
    button("Open a file or folder…", openInPlace),
    chooser,
  ),
  progress,
);

/** @typedef {import("../dropped-files.js").DroppedFile} DroppedFile */

/** A refusal stays in view, as it says what to do instead. @param {Promise<DroppedFile[]> | DroppedFile[]} files */
async function take(files) {
  for (const box of document.querySelectorAll("dialog")) box.close();
  fill(progress, h("p", "muted", "Reading…"));
  try {
    await offerToCopy(await files);
    fill(progress);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(progress, notice("error", `${error.message}.`));
    zone.scrollIntoView({ block: "nearest" });
  }
}

/** @param {KnownGame} game */
function gameRow({ path, title, is_here, is_gone }) {
  const end = path.split(shelf.separator).slice(-2).join(shelf.separator);
  const open = h(
    "button",
    { className: "plain", disabled: is_gone, title: path, onclick: () => enter("open", { path }) },
    h("strong", "", title),
    h("span", "place", is_gone ? `No longer at ${end}` : end),
  );
  const forget = () => changeShelf("forget", path);
  return h("li", "panel", open, !is_here && signButton("×", `Take ${title} off this list`, forget));
}

function showShelf() {
  known.hidden = !shelf.games.length;
  fill(known, h("h2", "", "Your games"), h("ul", "known", shelf.games.map(gameRow)));
  fill(home, h("span", "muted", "Your games and PDFs are kept in"), destination(shelf.folder));
}

/** @param {DragEvent} event */
function hover(event) {
  if (!hasFiles(event)) return;
  event.preventDefault();
  zone.classList.add("dropping");
}

chooser.onchange = () => {
  const files = [...(chooser.files ?? [])];
  chooser.value = "";
  if (files.length) take(files.map((file) => [file.name, file]));
};
addEventListener("dragenter", hover);
addEventListener("dragover", hover);
addEventListener("dragleave", () => zone.classList.remove("dropping"));
addEventListener("drop", (event) => {
  zone.classList.remove("dropping");
  if (!hasFiles(event)) return;
  event.preventDefault();
  take(droppedIn(event, shelf.most_files));
});
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(`${event.reason.message}.`, true);
});
addEventListener("click", ignoreSecondClicks, true);
shelfNews.addEventListener("change", showShelf);

// Once a game is open, "/" is its page, and Back should still lead here.
history.replaceState(null, "", "/welcome");
showShelf();
document.body.append(
  h(
    "header",
    "top",
    h("img", { src: "/icon.svg", alt: "", width: 26 }),
    h("h1", "", "cardgen"),
    h(
      "div",
      "actions",
      state.game.path && h("a", { className: "button", href: "/" }, `Back to ${state.game.title}`),
      signButton("◐", "Light or dark", switchTheme),
      button("Quit", quit),
    ),
  ),
  h(
    "div",
    { className: "scroll", role: "main" },
    h(
      "div",
      "welcome",
      known,
      h("div", "stack", zone, home),
      startsSection(
        "design",
        "Start from a design",
        "A few cards in a spreadsheet, drawn in one of six ways.",
      ),
      startsSection(
        "kit",
        "Start from a kind of game",
        "Each comes with cards and a ruleset, so you can play it at once.",
      ),
      startsSection(
        "starter",
        "Start from a sample deck",
        "Each has a layout of its own, for you to change.",
      ),
      startsSection("bundled", "Print a finished game", "Cards and a rulebook, ready to cut out."),
    ),
  ),
);
drawPictures();
