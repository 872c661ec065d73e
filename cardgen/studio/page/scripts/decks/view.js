import { button, fill, h, labelled, pair, plural, select, titled } from "../dom.js";
import { removeBack, removeDeck, removeField, removeWord } from "../names/remove.js";
import { renameDeck, renameField, renameKeyword } from "../names/rename.js";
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

/** @param {Deck} deck @param {GameSettings} settings */
function sizeControls({ id }, { sizes, decks }) {
  const current = decks[id].size;
  const typed = h("input", { required: true, placeholder: "60 x 90 mm" });
  const other = smallForm(
    "Set the size",
    () => change("set-size", { deck: id, size: typed.value }),
    labelled("Width and height", typed),
  );
  const named = Object.entries(sizes).map(([name, size]) => pair(name, `${titled(name)}, ${size}`));
  const size = select(
    "Size",
    [...named, ...(sizes[current] ? [] : [current]), OTHER_SIZE],
    (value) => {
      other.hidden = value !== OTHER_SIZE;
      return other.hidden && change("set-size", { deck: id, size: value });
    },
  );
  [size.value, other.hidden] = [current, true];
  return [labelled("Size", size), other];
}

/** @param {{label: string}} field */
const labelOf = ({ label }) => titled(label);

/** Each name, with what can be done to it. @param {string} label @param {[string, Record<string, () => unknown>][]} items */
function namedList(label, items) {
  const rows = items.map(([name, actions]) => {
    const buttons = Object.entries(actions).map(([verb, act]) =>
      button(verb, act, { className: "link", ariaLabel: `${verb} ${name}` }),
    );
    return h("li", "", h("span", "", name), buttons);
  });
  return rows.length > 0 && h("ul", { className: "named", ariaLabel: label }, rows);
}

/** @param {string} title @param {string[]} names @param {string} verb @param {(name: string) => unknown} act */
function namesPanel(title, names, verb, act) {
  const list = namedList(
    title,
    names.map((name) => [name, { [verb]: () => act(name) }]),
  );
  return list && h("article", "panel problem", h("div", "stack", h("h3", "", title), list));
}

/** @param {Deck} deck @param {GameSettings} settings */
function deckPanel(deck, settings) {
  const cards = state.game.cards.filter((card) => card.deck === deck.id);
  const own = settings.decks[deck.id];
  const declared = deck.fields.filter(({ name }) => own.fields.includes(name));
  const fixed = deck.fields.filter((field) => !declared.includes(field));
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
      h(
        "div",
        "row",
        h("h3", "", deck.title, h("span", "muted", ` ${plural(cards.length, "card")}`)),
        button("Rename", () => renameDeck(deck, own.is_own), { ariaLabel: `Rename ${deck.title}` }),
        own.is_own &&
          state.game.decks.length > 1 &&
          button("Remove", () => removeDeck(deck), { ariaLabel: `Remove ${deck.title}` }),
      ),
      h(
        "div",
        "row bottom",
        sizeControls(deck, settings),
        !deck.back && button("Add a back", () => change("add-back", { deck: deck.id })),
        own.has_own_back && button("Remove the back", () => removeBack(deck)),
        cards.length > 0 && button("Design", () => goTo(cards[0].key, "templates")),
      ),
      fixed.length > 0 && h("p", "muted", `Fields: ${fixed.map(labelOf).join(", ")}`),
      namedList(
        "Its own fields",
        declared.map((field) => [
          labelOf(field),
          {
            Rename: () => renameField(field.name, labelOf(field)),
            Remove: () => removeField(deck, field.name, labelOf(field)),
          },
        ]),
      ),
      keptForm(`field ${deck.id}`, () => fieldForm(deck.id)),
    ),
  );
}

/** @param {GameSettings} settings */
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
    // The settings may be of a later revision, whose news is on its way.
    ...state.game.decks
      .filter(({ id }) => id in settings.decks)
      .map((deck) => deckPanel(deck, settings)),
    h("article", "panel problem", h("div", "", keptForm("deck", deckForm))),
    namesPanel("Keywords", settings.keywords, "Rename", renameKeyword),
    namesPanel("Words accepted as spelt", settings.words, "Remove", removeWord),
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
    content.ariaBusy = "true";
    try {
      const answer = await get(bare ? "reading" : "settings");
      const focused = document.activeElement;
      const [wasInside, label] = [content.contains(focused), focused?.ariaLabel];
      const panel = focused?.closest("article")?.ariaLabel;
      fill(content, bare ? sheetPanels(answer) : gamePanels(answer));
      const heir = [...content.querySelectorAll("input, select, button")].find(
        (each) => label && each.ariaLabel === label && each.closest("article")?.ariaLabel === panel,
      );
      const next = content.contains(focused) ? focused : heir;
      if (wasInside && next instanceof HTMLElement) next.focus();
      // Someone may have gone on to the next box, and begun to type.
      if (
        next !== focused &&
        next instanceof HTMLInputElement &&
        focused instanceof HTMLInputElement &&
        next.type === "text"
      ) {
        next.value = focused.value;
        next.setSelectionRange(focused.selectionStart, focused.selectionEnd);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(content, notice("info", `${error.message}.`));
    } finally {
      content.ariaBusy = "false";
    }
  });
  return { element: h("section", "", h("div", "scroll", content)), refresh };
}
