// Pictures and fonts that are dropped on the card or chosen for a layer.
import { pick, upload } from "../cards/pickers.js";
import { titled } from "../dom.js";
import { ask, toast } from "../notices.js";
import { get } from "../server.js";
import { cardOf, deckOf, state } from "../store.js";
import { deckInHand, fieldShownBy, fieldsIn } from "./fields.js";
import { MM } from "./gestures.js";
import { isSame } from "./paths.js";

// Of a dropped picture, in millimetres.
const WIDTH = 25;
const [THIS_CARD, EVERY_CARD, CANCEL] = ["This card only", "Every card", "Cancel"];

/** @typedef {import("./workbench.js").Workbench} Workbench */

/** In the chosen layer if that is a row or a column, and otherwise on top. @param {Workbench} bench @param {string} what @param {Record<string, string>} [values] */
export function addLayer(bench, what, values = {}) {
  const [layer] = bench.chosen;
  const isInto = layer?.file === bench.file && ["row", "column"].includes(layer.kind) && !values.x;
  const target = isInto ? layer : { file: bench.file, path: [], name: what.toLowerCase() };
  return bench.change(target, "add", { what, values });
}

/** It shows the cards' art if they have any. @param {Workbench} bench */
export function addPicture(bench) {
  const art = fieldsIn(bench.trial).find(({ type }) => type === "image");
  if (art && bench.sitter.side === "front")
    return addLayer(bench, "Picture", { image: `{{ ${art.expression} }}`, placeholder: "true" });
  pick(deckInHand()?.id ?? "", "image", async (image) => {
    const decks = await decksMeant(bench);
    if (decks) await addLayer(bench, "Picture", { image, ...decks });
  });
}

/** @param {Workbench} bench @param {Layer} layer @param {"image" | "icon"} kind */
export function chooseFor(bench, layer, kind) {
  pick(deckInHand()?.id ?? "", kind, async (name) => {
    const field = fieldShownBy(layer, bench.trial);
    const rest = "The layer can show this one on every card instead.";
    const answer = field ? await askWhichCards(field, rest) : EVERY_CARD;
    if (field && answer === THIS_CARD) await bench.giveToCard(field, name);
    if (answer === EVERY_CARD) await bench.change(layer, "set", { values: { [kind]: name } });
  });
}

/** A font goes to the chosen text, or else to the one that it was dropped on. @param {Workbench} bench @param {File} font @param {Part[]} [under] */
export async function addFont(bench, font, under = []) {
  const layers = [...bench.chosen, ...under.map((part) => part.layer)];
  const text = layers.find((layer) => layer.drawn_kind === "text" && bench.isEditable(layer.file));
  const family = await upload("add-font", font);
  if (text) bench.choose([text]);
  await bench.change(text ?? { file: bench.file, path: [], name: "the theme" }, "font", { family });
  if (!text) toast(`Added ${font.name}. To use it, choose a text and pick it under Font.`);
}

/** @param {Workbench} bench @param {File[]} files @param {number[]} point @param {Part[]} under */
export async function dropFiles(bench, files, point, under) {
  if (!bench.isEditable(bench.file))
    return toast(`${bench.nameOf(bench.file)} comes with cardgen, and cannot be changed.`, true);
  for (const file of files)
    if (/\.(ttf|otf|ttc)$/i.test(file.name)) await addFont(bench, file, under);
    else await dropPicture(bench, file, point, under);
}

/** @param {Workbench} bench @param {File} file @param {number[]} point @param {Part[]} under */
async function dropPicture(bench, file, point, under) {
  const field = artUnder(bench.trial, under);
  const rest = "The picture can also be a new layer on every card.";
  const answer = field ? await askWhichCards(field, rest) : EVERY_CARD;
  if (field && answer === THIS_CARD) return bench.giveToCard(field, await upload("add-art", file));
  const decks = answer === EVERY_CARD && (await decksMeant(bench));
  if (!decks) return;
  const [x, y] = point.map((at, axis) => {
    const last = (bench.trial.size?.[axis] ?? 0) / MM - WIDTH;
    return `${Math.round(Math.max(Math.min(at / MM - WIDTH / 2, last), 0))}mm`;
  });
  const image = await upload("add-art", file);
  // With no height, it keeps its own proportions until it is stretched.
  await addLayer(bench, "Picture", { image, x, y, width: `${WIDTH}mm`, height: "", ...decks });
}

/** The field whose picture is there, or would be if this card had one. @param {Trial} trial @param {Part[]} under */
function artUnder(trial, under) {
  /** @param {Layer} layer */
  const isThere = (layer) =>
    under.some(
      (part) =>
        isSame(part, layer) ||
        (part.layer.kind === "box" && isSame(part, { ...layer, path: layer.path.slice(0, -2) })),
    );
  const pictures = trial.layers.filter((layer) => layer.kind === "image" && isThere(layer));
  return pictures.map((layer) => fieldShownBy(layer, trial)).find(Boolean);
}

/** @param {Field} field @param {string} rest */
function askWhichCards(field, rest) {
  const question = `Each card shows its own ${titled(field.label)} here. ${rest}`;
  const card = cardOf(state.selected);
  const lock = card?.locked ?? card?.locks?.[field.name];
  const answers = lock ? [EVERY_CARD, CANCEL] : [THIS_CARD, EVERY_CARD, CANCEL];
  return ask(
    "For which cards?",
    lock ? `${question} This card's own is fixed: ${lock}` : question,
    answers,
  );
}

/** What a new layer needs to show on the decks that were meant, or nothing if none was. @param {Workbench} bench @returns {Promise<Record<string, string> | undefined>} */
async function decksMeant(bench) {
  const [{ side }, deck] = [bench.sitter, deckInHand()];
  /** @type {{decks: string[]}} */
  const { decks } = await get("decks-drawn-by", { side, path: bench.file });
  if (!deck || decks.length < 2) return {};
  const titles = new Intl.ListFormat("en-GB").format(decks.map((id) => deckOf(id)?.title ?? id));
  const [one, all] = [`${deck.title} only`, decks.length === 2 ? "Both decks" : "All of them"];
  const answer = await ask("For which decks?", `${titles} share this ${side}.`, [one, all, CANCEL]);
  if (answer === one) return { if: `deck.id == ${JSON.stringify(deck.id)}` };
  return answer === all ? {} : undefined;
}
