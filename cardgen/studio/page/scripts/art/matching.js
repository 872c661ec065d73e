// The dialog that shares many pictures among a deck's cards.
import { chooseFiles } from "../cards/pickers.js";
import { button, fill, h, offer, pair, plural, select } from "../dom.js";
import { cardEditOf, shownCards } from "../edits/cards.js";
import { savedFirst } from "../edits/saving.js";
import { ask, dialog, toast } from "../notices.js";
import { post, Refusal } from "../server.js";
import { deckOf, state } from "../store.js";
import {
  artField,
  fieldOf,
  give,
  giveToCard,
  hold,
  isPicture,
  NOT_A_PICTURE,
  SUFFIXES,
} from "./giving.js";

/** @typedef {{file: File, key: string, fault?: string, address: string}} Row */

const NO_CARD = pair("", "No card");
const order = new Intl.Collator("en", { numeric: true });

/** One picture goes to the card, and more go to its deck. @param {Card} card @param {import("./drops.js").Dropped} dropped */
export const dropOnCard = ({ key, deck }, { files, hasFolder }) =>
  files.length === 1 && !hasFolder ? giveToCard(key, files[0]) : matchPictures(deck, files);

/** With no deck, it asks which. @param {string} deck */
export const choosePictures = (deck) =>
  chooseFiles(SUFFIXES.join(), async (files) => {
    const { decks } = state.game;
    const titles = decks.map((each) => each.title);
    const isKnown = deck || decks.length === 1;
    const title = isKnown ? "" : await ask("Add pictures", "Which deck are they for?", titles);
    const chosen = deck || decks[isKnown ? 0 : titles.indexOf(title)]?.id;
    if (chosen) await matchPictures(chosen, files);
  });

/** @param {string} deck @param {File[]} files */
export async function matchPictures(deck, files) {
  const pictures = files.filter(isPicture).sort((a, b) => order.compare(a.name, b.name));
  if (!pictures.length)
    throw new Refusal({ error: "there is no PNG, JPEG, WebP or SVG file in that" });
  const field = await artField(deck);
  if (shownCards(deck).some((card) => cardEditOf(card.key)) && !(await savedFirst())) return;
  const { keys } = await post("match-art", { deck, files: pictures.map((file) => file.name) });
  const cards = shownCards(deck).filter((card) => !card.locked && !card.locks?.[field]);
  const byKey = new Map(cards.map((card) => [card.key, card]));
  /** Those that need a look come first. @type {Row[]} */
  const rows = pictures
    .map((file, index) => {
      const key = byKey.has(keys[index]) ? keys[index] : "";
      return { file, key, address: URL.createObjectURL(file) };
    })
    .sort((a, b) => Number(Boolean(a.key)) - Number(Boolean(b.key)));
  const lines = rows.map(lineFor);
  const summary = h("p", { role: "status" });
  const accept = button("", giveAll, { className: "primary", autofocus: true });
  const others = files.filter((file) => !isPicture(file)).map((file) => file.name);
  const list = h("fieldset", "matches", ...lines.map((line) => line.element));
  const box = dialog(
    `Pictures for ${deckOf(deck)?.title}`,
    h(
      "div",
      "stack",
      summary,
      list,
      others.length > 0 && h("p", "muted", `Left out, as ${NOT_A_PICTURE}: ${briefList(others)}.`),
      !fieldOf(deck, field) && h("p", "muted", `The cards get a new field, “${field}”.`),
      h(
        "div",
        "row",
        accept,
        button("Cancel", () => box.close()),
      ),
    ),
  );
  box.addEventListener("close", () => {
    for (const row of rows) URL.revokeObjectURL(row.address);
  });
  refresh();

  /** @param {Card} card */
  function choiceOf({ key, name, fields }) {
    return pair(key, fields.id ? `${name} (${fields.id})` : name);
  }

  /** @param {Row} row */
  function lineFor(row) {
    const choice = select(`Card for ${row.file.name}`, [], (key) => {
      for (const other of rows) if (other.key === key) other.key = "";
      row.key = key;
      refresh();
    });
    let isFull = false;
    // Every card in every row would be too many for a large deck.
    choice.onfocus = choice.onpointerenter = () => {
      isFull = true;
      offer(choice, [NO_CARD, ...cards.map(choiceOf)]);
    };
    const note = h("span", "muted");
    const element = h(
      "div",
      "match",
      h("img", { className: "swatch", alt: "", loading: "lazy", src: row.address }),
      h("div", "", h("span", "", row.file.name), note),
      choice,
    );
    function show() {
      const card = byKey.get(row.key);
      if (!isFull) offer(choice, card ? [NO_CARD, choiceOf(card)] : [NO_CARD]);
      Object.assign(choice, { value: row.key, disabled: Boolean(row.fault) });
      element.classList.toggle("unmatched", !card);
      const old = card?.fields[field];
      fill(note, row.fault ?? (card ? old && `Replaces ${old}` : "Matches no card"));
    }
    return { element, show };
  }

  function refresh() {
    for (const line of lines) line.show();
    const given = new Set(rows.map((row) => row.key).filter(Boolean));
    const bare = cards.filter((card) => !given.has(card.key) && !card.fields[field]);
    fill(
      summary,
      `Matched ${given.size} of ${plural(rows.length, "picture")}.`,
      bare.length > 0 && ` None of them is for ${briefList(bare.map((card) => card.name))}.`,
    );
    accept.textContent = `Add ${plural(given.size, "picture")}`;
    accept.disabled = !given.size;
  }

  async function giveAll() {
    const chosen = rows.filter((row) => row.key);
    accept.disabled = list.disabled = true;
    try {
      const held = [];
      for (const [index, row] of chosen.entries()) {
        summary.textContent = `Reading picture ${index + 1} of ${chosen.length}…`;
        const digest = await hold(row.file).catch((error) => {
          if (!(error instanceof Refusal)) throw error;
          Object.assign(row, { key: "", fault: error.message });
        });
        if (!box.open) return;
        if (digest) held.push({ key: row.key, name: row.file.name, digest });
      }
      const unread = chosen.filter((row) => row.fault).map((row) => row.file.name);
      if (unread.length) return toast(`Nothing was added: cannot read ${briefList(unread)}.`, true);
      await give(deck, held);
      box.close();
      toast(`Gave art to ${plural(held.length, "card")}`);
    } finally {
      list.disabled = false;
      refresh();
    }
  }
}

/** @param {string[]} names */
const briefList = (names) =>
  names.length > 6
    ? `${names.slice(0, 5).join(", ")} and ${names.length - 5} more`
    : names.join(", ");
