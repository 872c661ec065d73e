// The rows of cards to start from, or to print.
import { button, fill, h, labelled, titled } from "../dom.js";
import { dialog } from "../notices.js";
import { address } from "../server.js";
import { STARTS } from "../starters.js";
import { state } from "../store.js";
import { destination } from "./picker.js";
import { enter, shelf } from "./shelf.js";

/** @type {[HTMLImageElement, Start][]} */
const undrawn = [];

/** @param {Start} start */
function picture(start) {
  const image = h("img", { alt: "", draggable: false });
  undrawn.push([image, start]);
  return h("span", "face", image);
}

/** One at a time, so that a click never waits behind them all. */
export async function drawPictures() {
  for (const [image, { key }] of undrawn) {
    if (state.hasQuit) return;
    image.src = address("start-picture", { key });
    await image.decode().then(
      () => image.classList.add("drawn"),
      () => {},
    );
  }
}

/** @param {Start} start */
const wordsFor = ({ kind, name, title, about }) =>
  (kind === "starter" && STARTS[name]) || [title || titled(name.replaceAll("-", " ")), about];

/** @param {Start} start */
function askForName(start) {
  const name = h("input", { required: true, autofocus: true, value: "My game" });
  const place = h("div");
  const show = () => fill(place, destination(shelf.folder + shelf.separator + name.value, show));
  const form = h(
    "form",
    "stack",
    labelled("Name", name),
    h("p", "", "It comes with a few cards for you to change, and is saved in:"),
    place,
    h("button", "primary", "Create"),
  );
  form.oninput = show;
  form.onsubmit = (event) => {
    event.preventDefault();
    return enter("start", { key: start.key, name: name.value });
  };
  show();
  dialog(`New game: ${wordsFor(start)[0]}`, form);
  name.select();
}

/** @param {Start} start */
function tile(start) {
  const [title, about] = wordsFor(start);
  return h(
    "button",
    { className: "plain choice", ariaLabel: title, onclick: () => askForName(start) },
    picture(start),
    h("strong", "", title),
    about && h("span", "muted", about),
  );
}

/** @param {Start} start */
function bundledGame(start) {
  const { title, about, path } = start;
  /** @param {string} verb @param {string} view */
  const go = (verb, view) =>
    button(verb, () => enter("open", { path }, view), { ariaLabel: `${verb}: ${title}` });
  const print = Object.assign(go("Print", "print"), { className: "primary" });
  const actions = h("div", "row", print, go("Play", "play"), go("See the cards", "gallery"));
  const words = h("div", "stack", h("h3", "", title), h("p", "muted", about), actions);
  return h("article", "panel ready", picture(start), words);
}

/** @param {Start["kind"]} kind @param {string} title @param {string} about */
export function startsSection(kind, title, about) {
  const own = shelf.starts.filter((start) => start.kind === kind);
  const [style, draw] = kind === "bundled" ? ["games", bundledGame] : ["choices", tile];
  return h(
    "section",
    { ariaLabel: title },
    h("h2", "", title),
    h("p", "muted", about),
    h(
      "div",
      style,
      own.map((start) => draw(start)),
    ),
  );
}
