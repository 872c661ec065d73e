// Making pictures the art of cards.
import { base64Of } from "../cards/pickers.js";
import { cardEditOf, changeCard, shownCard } from "../edits/cards.js";
import { saved, savedFirst } from "../edits/saving.js";
import { unsavedTexts } from "../edits/templates.js";
import { toast } from "../notices.js";
import { inTurns, post, Refusal } from "../server.js";
import { catchUp, deckOf } from "../store.js";
import { FIELD } from "./framing.js";

export const SUFFIXES = [".png", ".jpg", ".jpeg", ".webp", ".svg"];
export const NOT_A_PICTURE = "not a PNG, JPEG, WebP or SVG file";

/** The server holds one lot of pictures at a time. */
const afterTheLast = inTurns();

/** @param {File} file */
export const isPicture = ({ name }) => SUFFIXES.some((end) => name.toLowerCase().endsWith(end));

/** It is refused if none of the cards could show art. @param {string} deck @param {string[]} [keys] @returns {Promise<string>} */
export const artField = async (deck, keys = []) =>
  (await post("art-place", { deck, keys, templates: unsavedTexts() })).field;

/** @param {string} deck @param {string} name */
export const fieldOf = (deck, name) => deckOf(deck)?.fields.find((field) => field.name === name);

/** Gives its digest. It is refused if it cannot be read. @param {File} file @returns {Promise<string>} */
export const hold = async (file) =>
  (await post("hold-art", { name: file.name, content: await base64Of(file) })).digest;

/** One saved step. @param {string} deck @param {{key: string, name: string, digest: string}[]} pictures @returns {Promise<string[]>} */
export async function give(deck, pictures) {
  const { names } = await post("give-art", { deck, pictures, templates: unsavedTexts() });
  await catchUp();
  return names;
}

/** It is saved at once, unless the card has unsaved edits, which it then joins. @param {string} key @param {File} file */
export const giveToCard = (key, file) =>
  afterTheLast(async () => {
    await saved();
    const card = shownCard(key);
    if (!card) return;
    if (!isPicture(file)) throw new Refusal({ error: `“${file.name}” is ${NOT_A_PICTURE}` });
    if (card.unsaved === "deleted")
      throw new Refusal({ error: `${card.name} is to be deleted; revert that first` });
    const field = await artField(card.deck, [key]);
    if (cardEditOf(key) && !fieldOf(card.deck, field) && !(await savedFirst())) return;
    const digest = await hold(file);
    const isEdited = Boolean(cardEditOf(key));
    const [name] = await give(card.deck, [{ key: isEdited ? "" : key, name: file.name, digest }]);
    if (isEdited) changeCard(key, { [field]: name, [FIELD]: "" }, `Give art to ${card.name}`);
    toast(`${card.name} has the art ${name}${isEdited ? ", among its unsaved edits" : ""}`);
  });
