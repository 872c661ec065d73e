import { button, fill, h, labelled, pair, plural, select, titled } from "../dom.js";
import { notice } from "../notices.js";
import { thumbnail } from "../pictures.js";
import { coalesced, get, post, Refusal } from "../server.js";
import { catchUp, goTo, state } from "../store.js";
import { colorWheel } from "../templates/compounds.js";
import { sheetPanels } from "./sheet.js";

const OTHER_SIZE = "Another size…";
/** @type {import("../dom.js").Choice[]} */
const FIELD_TYPES = [
  ["text", "Text"],
  ["integer", "Whole number"],
  ["number", "Number"],
  ["boolean", "Yes or no"],
  ["image", "Picture"],
  ["icon", "Icon"],
];

/** @typedef {{sizes: Record<string, string>, decks: Record<string, string>, colors: Record<string, string>}} Settings */

/** @param {string} route @param {object} body */
async function change(route, body) {
  await post(route, body);
  await catchUp();
}

/** @param {string} verb @param {() => unknown} act @param {...HTMLElement} controls */
function smallForm(verb, act, ...controls) {
  const form = h("form", "row bottom", controls, h("button", "", verb));
  form.onsubmit = async (event) => {
    event.preventDefault();
    await act();
    form.reset();
  };
  return form;
}

/** The view is drawn again whenever the game changes, and must keep what is being typed. */
const forms = new Map();

/** @param {string} key @param {() => HTMLElement} make @returns {HTMLElement} */
const keptForm = (key, make) => forms.get(key) ?? forms.set(key, make()).get(key);

/** @param {string} deck */
function fieldForm(deck) {
  const [name, kind] = [h("input", { required: true }), select("Kind", FIELD_TYPES)];
  const add = () => change("add-field", { deck, name: name.value, kind: kind.value });
  return smallForm("Add a field", add, labelled("New field", name), labelled("Kind", kind));
}

function deckForm() {
  const title = h("input", { required: true });
  const add = () => change("add-deck", { title: title.value });
  return smallForm("Add a deck", add, labelled("New deck", title));
}

/** @param {Deck} deck @param {Settings} settings */
function sizeControls({ id }, { sizes, decks }) {
  const typed = h("input", { required: true, placeholder: "60 x 90 mm" });
  const other = smallForm(
    "Set the size",
    () => change("set-size", { deck: id, size: typed.value }),
    labelled("Width and height", typed),
  );
  const named = Object.entries(sizes).map(([name, size]) => pair(name, `${titled(name)}, ${size}`));
  const size = select(
    "Size",
    [...named, ...(sizes[decks[id]] ? [] : [decks[id]]), OTHER_SIZE],
    (value) => {
      other.hidden = value !== OTHER_SIZE;
      return other.hidden && change("set-size", { deck: id, size: value });
    },
  );
  [size.value, other.hidden] = [decks[id], true];
  return [labelled("Size", size), other];
}

/** @param {Deck} deck @param {Settings} settings */
function deckPanel(deck, settings) {
  const cards = state.game.cards.filter((card) => card.deck === deck.id);
  return h(
    "article",
    { className: "panel problem", ariaLabel: deck.title },
    cards
      .slice(0, 1)
      .map((card) =>
        h("div", "hand sides", thumbnail(card, 110), deck.back && thumbnail(card, 110, "back")),
      ),
    h(
      "div",
      "stack",
      h("h3", "", deck.title, h("span", "muted", ` ${plural(cards.length, "card")}`)),
      h(
        "div",
        "row bottom",
        sizeControls(deck, settings),
        !deck.back && button("Add a back", () => change("add-back", { deck: deck.id })),
        cards.length > 0 && button("Design", () => goTo(cards[0].key, "templates")),
      ),
      h("p", "muted", `Fields: ${deck.fields.map(({ label }) => titled(label)).join(", ")}`),
      keptForm(`field ${deck.id}`, () => fieldForm(deck.id)),
    ),
  );
}

/** @param {Settings} settings */
function gamePanels(settings) {
  const colors = Object.entries(settings.colors).map(([role, color]) =>
    h(
      "label",
      "row",
      colorWheel(role, color, (next) => change("set-color", { role, color: next })),
      titled(role),
    ),
  );
  return [
    ...state.game.decks.map((deck) => deckPanel(deck, settings)),
    h("article", "panel problem", h("div", "", keptForm("deck", deckForm))),
    h(
      "article",
      "panel problem",
      h("div", "stack", h("h3", "", "The game's colours"), h("div", "hand", colors)),
    ),
  ];
}

/** @returns {View} */
export function decksView() {
  const content = h("fieldset", "column decks");
  let drawn = 0;
  const refresh = coalesced(async () => {
    const { bare, bundled, revision } = state.game;
    if (drawn === revision) return;
    drawn = revision;
    content.disabled = bundled;
    try {
      const answer = await get(bare ? "reading" : "settings");
      const focused = document.activeElement;
      fill(content, bare ? sheetPanels(answer) : gamePanels(answer));
      if (focused instanceof HTMLElement && content.contains(focused)) focused.focus();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(content, notice("info", `${error.message}.`));
    }
  });
  return { element: h("section", "", h("div", "scroll", content)), refresh };
}
