import { takeDrops } from "../art/drops.js";
import { Framer } from "../art/framer.js";
import { dropOnCard } from "../art/matching.js";
import { button, fill, h, isOn, offer, pair, select, toggle } from "../dom.js";
import {
  cardEditOf,
  changeCard,
  changeCards,
  clashes,
  editFor,
  newKey,
  revertCards,
  shownCard,
  shownCards,
} from "../edits/cards.js";
import { saveAtOnce } from "../edits/saving.js";
import { renameCard } from "../names/rename.js";
import { briefly, findingRow, notice, toast } from "../notices.js";
import { previewOf } from "../pictures.js";
import { fixButton } from "../problems.js";
import { coalesced } from "../server.js";
import { deckOf, goTo, on, state } from "../store.js";
import { mayDelete } from "./deleting.js";
import { CardForm } from "./form.js";
import { lockNotice } from "./locks.js";
import { saveCards } from "./saving.js";

const PREVIEW_WIDTH = 380;
const MARKS = { changed: " •", new: " •", deleted: " (deleted) •" };

/** @returns {View} */
export function cardsView() {
  /** @type {Card | undefined} */
  let card;
  const form = new CardForm((field, value) => {
    const label = `Change ${field.label} of ${card?.unsaved === "new" ? "the new card" : card?.name}`;
    if (card) changeCard(card.key, { [field.name]: value }, label, field.name);
  });
  const deck = select("Deck", [], (id) => open(shownCards(id)[0]?.key ?? ""));
  const list = select("Cards", [], open);
  list.size = 2;
  const add = button("Add a card", addCard);
  const duplicate = button("Duplicate", () => card && duplicateCard(card));
  const rename = button("Rename…", () => card && renameCard(card.key), {
    title: "Here, and wherever it is named",
  });
  const remove = button("Delete", () => card && deleteCard(card));
  const revert = button("Revert", () => card && revertCard(card));
  const saveButton = button("Save", save, { className: "primary", title: "Ctrl+S" });
  const [heading, notices, picture] = [
    h("div", "heading"),
    h("div"),
    h("img", { alt: "Preview", draggable: false }),
  ];
  const [general, found] = [h("div", { ariaLive: "polite" }), h("div")];
  const back = toggle("Back", () => preview());
  const framer = new Framer(PREVIEW_WIDTH);
  const shot = h("div", "shot", picture, framer.overlays);
  const pane = h("div", "preview", shot, framer.tools, back, general, found);
  const element = h(
    "section",
    "cards",
    h("aside", "", deck, list, add),
    h(
      "div",
      "editor",
      h("div", "toolbar", heading, rename, duplicate, remove, revert, saveButton),
      notices,
      h("div", "scroll", form.element),
    ),
    pane,
  );

  /** @param {string} key */
  function open(key) {
    state.selected = key;
    refresh();
  }

  function refresh() {
    offer(
      deck,
      state.game.decks.map((each) => [each.id, each.title]),
    );
    card = shownCard(state.selected) ?? shownCards(deck.value)[0];
    [deck.value, state.selected] = [card?.deck ?? deck.value, card?.key ?? ""];
    const focus = document.activeElement;
    if (card && form.show(card) && (focus === document.body || focus?.closest("[hidden]")))
      list.focus();
    showStatus();
    framer.follow(card);
    preview();
  }

  function showStatus() {
    const { key = "", name, file, line, unsaved, locked, stays } = card ?? {};
    const [edit, own] = [cardEditOf(key), deckOf(deck.value)];
    offer(
      list,
      shownCards(deck.value).map((each) =>
        pair(each.key, each.name + (each.unsaved ? MARKS[each.unsaved] : "")),
      ),
    );
    list.value = key;
    fill(heading, h("h2", "", name ?? "No cards"), file && h("span", "place", `${file}:${line}`));
    form.element.hidden = shot.hidden = !card;
    form.element.disabled = Boolean(locked) || unsaved === "deleted";
    add.disabled = !own || Boolean(own.locked);
    duplicate.disabled = add.disabled || !card || Boolean(edit);
    rename.disabled = !card?.values.name || Boolean(locked || card.locks?.name || edit);
    remove.disabled = !card || Boolean(stays || edit);
    [add.title, duplicate.title, remove.title] = [
      own?.locked ?? "",
      own?.locked ?? "",
      stays ?? "",
    ];
    saveButton.disabled = !edit || clashes(key, edit);
    revert.disabled = !edit;
    back.hidden = !(card && own?.back);
    fill(
      notices,
      card && lockNotice(deck.value, card),
      unsaved === "deleted" && notice("warning", "Saving deletes this card. Revert keeps it."),
    );
    const findings = state.checked?.findings.filter((finding) => finding.key === key) ?? [];
    fill(
      found,
      findings.map((finding) => findingRow(finding, !edit && fixButton([finding]))),
    );
  }

  const preview = coalesced(async () => {
    const asked = card;
    if (!asked) return;
    const side = isOn(back) && !back.hidden ? "back" : "front";
    const trial = await previewOf(asked, PREVIEW_WIDTH, side);
    if (asked.key !== card?.key) return;
    if (trial.picture) picture.src = trial.picture;
    picture.className = trial.picture ? "" : "stale";
    fill(general, form.showFaults(trial.findings).map(briefly));
    // The framer's own drawing stays until this one can take its place.
    await picture.decode().catch(() => {});
    if (asked.key === card?.key) framer.show(asked, side, trial.art);
  });

  function addCard() {
    const key = newKey();
    changeCards([[key, {}]], { label: "Add a card", show: () => goTo(key, "cards") }, deck.value);
    open(key);
    form.element.querySelector("input")?.focus();
  }

  /** @param {Card} card */
  function revertCard({ key, name }) {
    revertCards([key], { label: `Revert my edits of ${name}`, show: () => goTo(key, "cards") });
  }

  /** @param {Card} card */
  async function duplicateCard({ key: original, deck, name, values }) {
    const [key, taken] = [newKey(), new Set(shownCards(deck).map((each) => each.name))];
    let number = 2;
    while (taken.has(`${name} ${number}`)) number += 1;
    const changes = { ...values, id: null, name: values.name ? `${name} ${number}` : null };
    const files = await saveAtOnce(key, { deck, name, was: null, changes, original });
    if (state.selected === original) open(key);
    toast(`Duplicated ${name} in ${files.join(", ")}`);
  }

  /** @param {Card} card */
  async function deleteCard(card) {
    if (!(await mayDelete(card))) return;
    const files = await saveAtOnce(card.key, { ...editFor(card.key), isDeleted: true });
    toast(`Deleted ${card.name} in ${files.join(", ")}`);
  }

  async function save() {
    if (!card || saveButton.disabled) return;
    const { key, name } = card;
    const files = await saveCards((each) => each === key);
    if (files.length) toast(`Saved ${name} in ${files.join(", ")}`);
  }

  /** Text that is copied with a picture of itself, as cells are, stays text. @param {ClipboardEvent} event */
  function paste(event) {
    const { files = [], types = [] } = event.clipboardData ?? {};
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (element.hidden || !card || !files.length || document.querySelector("dialog[open]")) return;
    if (isTyping && types.some((type) => type === "text/plain")) return;
    event.preventDefault();
    const { name } = card;
    // Whatever is copied from another program is called image.png.
    const named = [...files].map(
      (file) =>
        new File(
          [file],
          file.name.replace(/^image(?=\.)/, () => name.replaceAll("/", " ")),
        ),
    );
    dropOnCard(card, { files: named, hasFolder: false });
  }

  takeDrops(pane, () => {
    const own = card;
    return own && { lit: shot, take: (dropped) => dropOnCard(own, dropped) };
  });
  addEventListener("paste", paste);
  on("edits", () => element.hidden || refresh());
  on("checked", () => element.hidden || showStatus());
  return { element, refresh, save };
}
