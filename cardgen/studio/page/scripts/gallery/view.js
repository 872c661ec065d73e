import { choosePictures } from "../art/matching.js";
import { button, h, isOn, offer, pair, plural, select, toggle } from "../dom.js";
import { shownCards } from "../edits/cards.js";
import { saveEdits } from "../edits/saving.js";
import { allEdits } from "../edits/unsaved.js";
import { on, state } from "../store.js";
import { Grid } from "./grid.js";
import { matches, wordsOf } from "./search.js";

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
  const addPictures = button("Add pictures…", () => choosePictures(deck.value));
  const save = button("Save", saveEdits, { className: "primary", title: "Ctrl+S" });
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
      addPictures,
      save,
    ),
    grid.element,
  );

  function narrow() {
    grid.element.scrollTop = 0;
    refresh();
  }

  function refresh() {
    const { decks } = state.game;
    offer(deck, [["", "All decks"], ...decks.map((each) => pair(each.id, each.title))]);
    const inDeck = shownCards(deck.value);
    offer(type, [
      ["", "All types"],
      ...new Set(inDeck.map((card) => card.fields.type).filter(Boolean)),
    ]);
    const words = wordsOf(search.value);
    const shown = inDeck.filter(
      (card) =>
        (!type.value || card.fields.type === type.value) && (!words.length || matches(card, words)),
    );
    addPictures.hidden = inDeck.every((card) => card.locked);
    save.hidden = !allEdits().length;
    save.textContent = `Save ${plural(allEdits().length, "edit")}`;
    backs.disabled = !decks.some((each) => each.back && (!deck.value || each.id === deck.value));
    if (backs.disabled) backs.ariaPressed = "false";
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

  on("edits", () => element.hidden || refresh());
  on("checked", () => element.hidden || state.isChecking || refresh());
  return { element, refresh };
}
