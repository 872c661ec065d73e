import { h, isOn, offer, plural, select, toggle } from "../dom.js";
import { on, state } from "../store.js";
import { Grid } from "./grid.js";

const COUNT_NAMES = ["count", "qty", "quantity", "copies"];

/** Every word must be in some field; `field:word` must be in that one. @param {Card} card @param {string[]} words */
function matches({ fields, count }, words) {
  /** @type {Map<string, string>} */
  const values = new Map(COUNT_NAMES.map((name) => [name, `${count}`]));
  for (const [name, value] of Object.entries(fields))
    values.set(name.toLowerCase(), value.toLowerCase());
  const text = Object.values(fields).join("\n").toLowerCase();
  return words.every((word) => {
    const [name, wanted] = word.split(/:(.*)/);
    const value = wanted === undefined ? undefined : values.get(name);
    if (value === undefined) return text.includes(word);
    // A number is found whole, so that 1 does not find 10.
    const numbers = [...value.matchAll(/\d+(?:\.\d+)?/g)].flat();
    return /^\d+$/.test(wanted) ? numbers.includes(wanted) : value.includes(wanted);
  });
}

/** @returns {View} */
export function galleryView() {
  const grid = new Grid();
  const search = h("input", {
    type: "search",
    ariaLabel: "Search",
    placeholder: "Search, or field:value",
    oninput: narrow,
  });
  const deck = select("Deck", [], narrow);
  const type = select("Type", [], narrow);
  const vision = select(
    "Vision",
    [
      ["", "Full colour"],
      ["grey", "Grey"],
      ["deuteranopia", "Deuteranopia"],
      ["protanopia", "Protanopia"],
      ["tritanopia", "Tritanopia"],
    ],
    refresh,
  );
  const zoom = h("input", {
    type: "range",
    ariaLabel: "Zoom",
    min: "100",
    max: "520",
    step: "10",
    value: "190",
    oninput: refresh,
  });
  const [backs, cut, bleed, safe] = ["Backs", "Cut", "Bleed", "Safe zone"].map((label) =>
    toggle(label, refresh),
  );
  const tally = h("span", { className: "muted tally", role: "status" });
  const element = h(
    "section",
    "gallery",
    h(
      "div",
      "toolbar",
      search,
      deck,
      type,
      tally,
      backs,
      h("div", { className: "group", role: "group", ariaLabel: "Overlays" }, cut, bleed, safe),
      vision,
      zoom,
    ),
    grid.element,
  );

  function narrow() {
    grid.element.scrollTop = 0;
    refresh();
  }

  function refresh() {
    const { decks, cards } = state.game;
    offer(deck, [
      ["", "All decks"],
      ...decks.map((each) => /** @type {[string, string]} */ ([each.id, each.title])),
    ]);
    const inDeck = cards.filter((card) => !deck.value || card.deck === deck.value);
    offer(type, [
      ["", "All types"],
      ...new Set(inDeck.map((card) => card.fields.type).filter(Boolean)),
    ]);
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const shown = inDeck.filter(
      (card) =>
        (!type.value || card.fields.type === type.value) && (!words.length || matches(card, words)),
    );
    tally.textContent = shown.length ? plural(shown.length, "card") : "No cards";
    for (const [name, control] of Object.entries({ cut, bleed, safe }))
      grid.element.classList.toggle(`with-${name}`, isOn(control));
    grid.element.style.setProperty("--vision", vision.value ? `url(#${vision.value})` : "none");
    grid.show(shown, {
      zoom: Number(zoom.value),
      side: isOn(backs) ? "back" : "front",
      bleed: isOn(bleed),
    });
  }

  on("checked", () => element.hidden || state.isChecking || refresh());
  return { element, refresh };
}
