// The controls for a layer's properties, and for the card as a whole.
import { chooseFile } from "../cards/pickers.js";
import { button, h, labelled, same, select, titled } from "../dom.js";
import { adviceOn, adviceRow, CONTENTS } from "./advice.js";
import { addFont, chooseFor } from "./art.js";
import { conditionControl, fieldControl } from "./bindings.js";
import { colorControl } from "./colors.js";
import { partControls, usualValue, withUnit } from "./compounds.js";
import { fieldsIn } from "./fields.js";

const COLOURS = ["color", "fill"];
const EFFECTS = ["outline", "shadow"];
const OFTEN_WANTED = [...EFFECTS, "bold", "align", "rotate", "radius", "fit"];
const FONT_FILE = "A font file…";

/**
 * @typedef {import("./workbench.js").Workbench} Workbench
 * @typedef {{layer: Layer, bench: Workbench, change: Workbench["change"], words: TemplateWords}} Subject
 */

/** While no layer is chosen. @param {Trial} trial @param {Workbench["change"]} change */
export function cardPanel(trial, change) {
  const { card } = trial;
  const about = "The colour that the layers call tint.";
  const tint = { name: "tint", label: "Card colour", control: "color", about, usual: "" };
  return [
    h("p", "muted whole", "Click anything on the card to change it."),
    card && colorControl(card, tint, trial, (action, how) => change(card, action, how)),
  ];
}

/** @param {Subject} subject @param {boolean} isOpen whether the rarer properties are on show */
export function layerPanel(subject, isOpen) {
  const { layer, bench, change, words } = subject;
  const { trial, chosen } = bench;
  const all = [...(words.kinds[layer.drawn_kind ?? ""] ?? words.passing), ...others(subject)];
  // A rectangle has two names for its fill, and one control is enough.
  const isTwin = (/** @type {string} */ name) =>
    layer.kind !== "use" && all.some(({ label }) => label === titled(name));
  const own = all.filter(({ name, idle }) => {
    if (name === layer.drawn_kind && (layer.kind === "use" || CONTENTS.includes(name)))
      return false;
    return layer.values[name] || !(idle || isTwin(name));
  });
  const main = own.filter(
    ({ name, basic }) => basic || layer.values[name] || OFTEN_WANTED.includes(name),
  );
  const rest = own.filter((property) => !main.includes(property));
  const more = rest.map((property) => row(subject, property));
  const figure = layer.badge && trial.layers.find((each) => isChildOf(each, layer));
  const content = figure || (CONTENTS.includes(layer.kind) && layer);
  return [
    h(
      "h3",
      "whole",
      chosen.length > 1 ? `${layer.name}, and ${chosen.length - 1} more` : layer.name,
    ),
    ...adviceOn(layer, trial).map(adviceRow),
    h("div", "row whole placing", placingButtons(subject)),
    content && contentControls({ ...subject, layer: content }),
    ...main.toSorted((a, b) => rank(a) - rank(b)).map((property) => row(subject, property)),
    conditionControl(trial, layer.values.if ?? "", (value) =>
      change(layer, "set", { values: { if: value } }),
    ),
    h(
      "details",
      { className: "whole", open: isOpen },
      h("summary", "", "More"),
      h("div", "inspector", more),
    ),
  ];
}

/** Colours come first, as the mouse does not set them. @param {Property} property */
const rank = ({ control }) => (COLOURS.includes(control) ? 0 : 1);

/** @param {Layer} inner @param {Layer} outer */
const isChildOf = (inner, outer) =>
  inner.file === outer.file && same(inner.path.slice(0, -2), outer.path);

/** @param {Subject} subject */
function placingButtons({ layer, bench, change }) {
  const { elements, layers } = bench.trial;
  const isDrawn = elements.some((part) => part.layer === layer);
  const last = layers.findLast(({ file, path }) => file === layer.file && path.length === 2);
  /** @param {string} label @param {string} action @param {string} title */
  const offer = (label, action, title) => button(label, () => change(layer, action), { title });
  return [
    layer.flows &&
      isDrawn &&
      !layer.values.for &&
      offer("Free it from the flow", "free", "It gets one place and size, the same on every card."),
    layer.lifts &&
      layer !== last &&
      offer("Bring to the front", "lift", "It leaves its group, and lies on top of all else."),
    layer.kind === "image" &&
      layer.lifts &&
      offer("Use as background", "background", "It covers the card, and runs on past the cut."),
  ];
}

/** What a layer may have besides its kind's properties. @param {Subject} subject @returns {Property[]} */
function others({ layer, bench }) {
  const plain = {
    ...{ label: "", example: "", default: null, choices: [], control: "", unit: "" },
    ...{ basic: false, idle: false },
  };
  const parameters = Object.keys(layer.values).filter((name) => name.startsWith("with."));
  const loop = { name: "for", label: "Repeat for", example: "tag in tags" };
  return [
    ...parameters.map((name) => ({
      ...plain,
      name,
      label: titled(name.slice(5)),
      meaning: "A parameter.",
    })),
    { ...plain, name: "style", meaning: "A named text style.", choices: bench.trial.styles },
    { ...plain, ...loop, meaning: "Draws it for each item." },
  ];
}

/** @param {Subject} subject */
function contentControls({ layer, bench, change }) {
  const { kind } = layer;
  const value = layer.values[kind] ?? "";
  /** A column of art may leave out the folder and the suffix. @param {string} next */
  const bind = (next) =>
    change(layer, "set", {
      values: { [kind]: next, ...(kind === "image" && { placeholder: "true" }) },
    });
  const input = h(kind === "text" ? "textarea" : "input", {
    value,
    onchange: () => change(layer, "set", { values: { [kind]: input.value || " " } }),
  });
  const choose =
    (kind === "icon" || kind === "image") && button("Choose…", () => chooseFor(bench, layer, kind));
  const label = { text: "It says", image: "File", icon: "Icon" }[kind] ?? "Address";
  return h(
    "div",
    "inspector whole",
    fieldControl(fieldsIn(bench.trial), value, bind),
    h("div", "row whole", labelled(label, input), choose),
  );
}

/** @param {Subject} subject @param {Property} property */
function row({ layer, bench, change, words }, property) {
  const [{ name, control, unit, example }, { trial }] = [property, bench];
  const [label, value] = [property.label || titled(name), layer.values[name] ?? ""];
  const about = `${property.meaning}${example && ` For example: ${example}.`}`;
  if (COLOURS.includes(control)) {
    const own = { name, label, control, about, usual: property.default ?? "" };
    return colorControl(layer, own, trial, (action, how) => change(layer, action, how));
  }
  /** @param {string} next */
  const put = (next) =>
    change(layer, "set", { values: { [name]: next || (name === layer.kind ? "none" : "") } });
  const parts = partControls(control, label, value, put, trial.shades);
  if (EFFECTS.includes(control) && (parts || !value)) {
    const onchange = () => put(value ? "" : usualValue(control, ""));
    const checked = Boolean(value);
    const box = h("input", { type: "checkbox", ariaLabel: label, checked, onchange });
    return h("div", value ? "whole" : "", h("label", "row caption", box, label), parts);
  }
  const choices =
    control === "font" ? [...trial.fonts, ...words.families, FONT_FILE] : property.choices;
  const placeholder = layer.inherited[name] ?? property.default ?? "";
  const input = choices.length
    ? select(label, [["", "—"], ...new Set([...choices, value].filter(Boolean))])
    : h("input", { ariaLabel: label, spellcheck: false, placeholder });
  Object.assign(input, { title: about, value });
  input.onchange = () => {
    if (input.value === FONT_FILE) chooseFile(".ttf,.otf,.ttc", (font) => addFont(bench, font));
    else if (control === "font" && words.families.includes(input.value))
      change(layer, "font", { family: input.value });
    else put(withUnit(input.value, unit));
  };
  return labelled(label, input);
}
