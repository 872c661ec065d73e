// What the panel says of a layer that does not look or move as one might expect.
import { button, h, titled } from "../dom.js";
import { cardOf, goTo, state } from "../store.js";
import { fieldShownBy, fieldsIn } from "./fields.js";
import { holds } from "./paths.js";
import { coverOf } from "./picking.js";

/** The kinds of layer that show a card's own words or pictures. */
export const CONTENTS = ["text", "image", "icon", "qr"];

/** @typedef {{words: string, card?: string}} Advice `card` is the key of one to look at instead. */

/** @param {Layer} layer @param {Trial} trial */
export function isShown(layer, { elements }) {
  const { path } = layer;
  // A component's outer element is drawn as part of each layer that uses it.
  const isOuter = path[0] === "components" && path.length === 4;
  const own = elements.filter(
    (part) => part.layer === layer || (isOuter && part.layer.values.use === path[1]),
  );
  if (!layer.drawn_kind) return true;
  return CONTENTS.includes(layer.drawn_kind) ? own.some((part) => part.ink) : own.length > 0;
}

/** @param {Layer} layer @param {Trial} trial @returns {Advice[]} */
export function adviceOn(layer, trial) {
  if (!trial.picture) return [];
  if (!isShown(layer, trial)) return [whyHidden(layer, trial)];
  const part = trial.elements.find((each) => each.layer === layer);
  const isMoved = layer.values.offset || (!layer.flows && (layer.values.x || layer.values.y));
  const cover = part && isMoved && coverOf(part, trial.elements);
  const [whole, box] = [trial.size ?? [0, 0], part?.box];
  const meetsEdge =
    box && whole.some((side, axis) => box[axis] < 1 || box[axis] + box[axis + 2] > side - 1);
  const sentences = [
    cover && `It lies under ${cover.name}.`,
    layer.values.fit === "contain" &&
      meetsEdge &&
      "It is shown whole, so it does not run on past the cut. Set Fit to cover if it should.",
    layer.flows &&
      `Its ${layer.around.parent} gives it a place on each card. A drag moves it from there. ` +
        "Hold Ctrl as you drag to change the order instead.",
  ];
  return sentences.flatMap((words) => (words ? [{ words }] : []));
}

/** @param {Layer} layer @param {Trial} trial @returns {Advice} */
function whyHidden(layer, trial) {
  const card = cardOf(state.selected);
  const line = trial.layers.filter((each) => holds(each, layer));
  const condition = line.find((each) => each.values.if && !isShown(each, trial))?.values.if;
  const tested = fieldsIn(trial).find(({ expression }) =>
    [expression, `${expression} is not none`].includes(condition ?? ""),
  );
  const field = [tested, fieldShownBy(layer, trial)].find((own) => own && !card?.fields[own.name]);
  if (field) {
    const other = state.game.cards.find((own) => own.deck === card?.deck && own.fields[field.name]);
    const where = other ? "this card" : "every card";
    return {
      words: `Nothing shows, as ${titled(field.label)} is empty on ${where}.`,
      card: other?.key,
    };
  }
  if (condition) return { words: `It does not show on this card. It shows when ${condition}.` };
  return { words: "It has nothing to show on this card." };
}

/** @param {Advice} advice */
export const adviceRow = ({ words, card }) =>
  h(
    "div",
    "advice whole",
    h("p", "", words),
    card && button("Go to a card that has it", () => goTo(card, "templates")),
  );
