import { chooseFile, pick } from "../cards/pickers.js";
import { button, fill, h, labelled, same, select, titled } from "../dom.js";
import { conditionControl, fieldControl } from "./bindings.js";
import { colorWheel, partControls, usualValue, withUnit } from "./compounds.js";
import { isSame } from "./paths.js";

const CONTENTS = ["text", "image", "icon", "qr"];
const EFFECTS = ["outline", "shadow"];
const OFTEN_WANTED = [...EFFECTS, "bold", "align", "rotate", "radius"];
const FONT_FILE = "A font file…";

/** @typedef {{layer: Layer, part?: Part, trial: Trial, deck: Deck, families: string[]}} Subject */

/** The panel of the chosen layer's properties. */
export class Inspector {
  element = h("fieldset", "inspector");
  /** @type {Subject | undefined} */
  #subject;
  /** @type {unknown} */
  #drawn;
  #isDrawing = false;

  /** @param {import("./layers.js").Change} change @param {(file: File) => unknown} addFont */
  constructor(change, addFont) {
    this.change = change;
    this.addFont = addFont;
  }

  /** What is being typed in a box stays there. @param {Subject | undefined} subject @param {boolean} isEditable */
  show(subject, isEditable) {
    const typing = this.element.querySelector(":focus");
    const isSameLayer = isSame(subject?.layer, this.#subject?.layer);
    // Leaving a box enters its value, in the layer that it was typed for.
    if (!isSameLayer && typing instanceof HTMLElement) typing.blur();
    const { layer, deck, trial } = subject ?? {};
    const facts = [
      layer?.file,
      layer?.path,
      layer?.kind,
      layer?.flows,
      layer?.values,
      deck?.fields,
      trial?.fonts,
    ];
    [this.#subject, this.element.disabled] = [subject, !isEditable];
    if (same(facts, this.#drawn)) return;
    const isTyped = typing instanceof HTMLInputElement || typing instanceof HTMLTextAreaElement;
    const typed = isTyped && typing.dataset.typed ? typing.value : undefined;
    [this.#drawn, this.#isDrawing] = [facts, true];
    if (subject) this.#draw(subject);
    else fill(this.element, h("p", "muted whole", "Click anything on the card to change it."));
    this.#isDrawing = false;
    if (!isSameLayer) this.element.parentElement?.scrollTo(0, 0);
    const twin = [...this.element.elements].find((each) => each.ariaLabel === typing?.ariaLabel);
    if (!(isSameLayer && twin instanceof HTMLElement)) return;
    twin.focus();
    if (typed === undefined) return;
    // A browser tells of no change that a script has made.
    const enter = () =>
      twin.dataset.typed && twin.dispatchEvent(new Event("change", { bubbles: true }));
    Object.assign(twin, { value: typed }).dataset.typed = "true";
    twin.addEventListener("blur", enter);
    twin.addEventListener("keyup", ({ key }) => key === "Enter" && enter());
  }

  /** @param {Subject} subject */
  #draw(subject) {
    const { layer, trial, deck } = subject;
    const all = [...(trial.panels[layer.kind] ?? []), ...this.#others(subject)];
    const content = CONTENTS.includes(layer.kind) && all.find(({ name }) => name === layer.kind);
    // A rectangle has two names for its fill, and one control is enough.
    const own = all.filter(
      (each) =>
        each !== content &&
        (layer.values[each.name] || !all.some(({ label }) => label === titled(each.name))),
    );
    const main = own.filter(
      ({ name, basic }) => basic || layer.values[name] || OFTEN_WANTED.includes(name),
    );
    /** @param {Property} property */
    const row = (property) => this.#row(subject, property);
    const open = this.element.querySelector("details")?.open;
    const more = own.filter((property) => !main.includes(property)).map(row);
    const free = () => this.change(layer, "free", { within: this.#subject?.part?.within });
    this.element.oninput = ({ target }) =>
      Object.assign(/** @type {HTMLElement} */ (target).dataset, { typed: "true" });
    this.element.onchange = ({ target }) =>
      delete (/** @type {HTMLElement} */ (target).dataset.typed);
    fill(
      this.element,
      h("h3", "whole", layer.name),
      layer.flows &&
        subject.part &&
        button("Free it from the flow", free, {
          className: "whole",
          title: "It stays where it is, and can be dragged anywhere.",
        }),
      content && this.#content(subject, content),
      main.map(row),
      conditionControl(deck.fields, layer.values.if ?? "", (value) =>
        this.#set(layer, { if: value }),
      ),
      h(
        "details",
        { className: "whole", open },
        h("summary", "", "More"),
        h("div", "inspector", more),
      ),
      h(
        "datalist",
        { id: "theme-colours" },
        trial.colors.map((value) => h("option", { value })),
      ),
    );
  }

  /** What a layer may have besides its kind's properties. @param {Subject} subject @returns {Property[]} */
  #others({ layer, trial }) {
    const plain = {
      label: "",
      example: "",
      default: null,
      basic: false,
      choices: [],
      control: "",
      unit: "",
    };
    const parameters = Object.keys(layer.values).filter((name) => name.startsWith("with."));
    return [
      ...parameters.map((name) => ({
        ...plain,
        name,
        label: titled(name.slice(5)),
        meaning: "A parameter.",
      })),
      { ...plain, name: "style", meaning: "A named text style.", choices: trial.styles },
      {
        ...plain,
        name: "for",
        label: "Repeat for",
        meaning: "Draws it for each item.",
        example: "tag in tags",
      },
    ];
  }

  /** @param {Layer} layer @param {Record<string, string>} values */
  #set(layer, values) {
    const part = this.#subject?.part;
    if (this.#isDrawing) return;
    this.change(layer, "set", { values, within: isSame(part, layer) ? part?.within : [] });
  }

  /** @param {Subject} subject @param {Property} property */
  #content({ layer, deck }, { name }) {
    const value = layer.values[name] ?? "";
    /** A column of art may leave out the folder and the suffix. @param {string} next */
    const bind = (next) =>
      this.#set(layer, { [name]: next, ...(name === "image" && { placeholder: "true" }) });
    /** @param {string} next */
    const put = (next) => this.#set(layer, { [name]: next || " " });
    const input = h(name === "text" ? "textarea" : "input", {
      value,
      onchange: () => put(input.value),
    });
    const choose =
      (name === "icon" || name === "image") && button("Choose…", () => pick(deck.id, name, put));
    const label = { text: "It says", image: "File", icon: "Icon" }[name] ?? "Address";
    return h(
      "div",
      "inspector whole",
      fieldControl(deck.fields, value, bind),
      h("div", "row whole", labelled(label, input), choose),
    );
  }

  /** @param {Subject} subject @param {Property} property */
  #row({ layer, trial, families }, property) {
    const { name, control, unit, example } = property;
    const [label, value] = [property.label || titled(name), layer.values[name] ?? ""];
    /** @param {string} next */
    const put = (next) => this.#set(layer, { [name]: next || (name === layer.kind ? "none" : "") });
    const parts = partControls(control, label, value, put);
    if (EFFECTS.includes(control) && (parts || !value)) {
      const onchange = () => put(value ? "" : usualValue(control, ""));
      const box = h("input", {
        type: "checkbox",
        ariaLabel: label,
        checked: Boolean(value),
        onchange,
      });
      return h("div", value ? "whole" : "", h("label", "row caption", box, label), parts);
    }
    const choices =
      control === "font" ? [...trial.fonts, ...families, FONT_FILE] : property.choices;
    const input = choices.length
      ? select(label, [["", "—"], ...new Set([...choices, value].filter(Boolean))])
      : h("input", { ariaLabel: label, spellcheck: false, placeholder: property.default ?? "" });
    input.title = `${property.meaning}${example && ` For example: ${example}.`}`;
    input.value = value;
    input.onchange = () => {
      if (input.value === FONT_FILE) chooseFile(".ttf,.otf,.ttc", this.addFont);
      else if (control === "font" && families.includes(input.value))
        this.change(layer, "font", { family: input.value });
      else put(withUnit(input.value, unit));
    };
    if (!["color", "fill"].includes(control)) return labelled(label, input);
    input.setAttribute("list", "theme-colours");
    const gradient = button("◧", () => put(usualValue(control, value)), {
      className: "sign",
      ariaLabel: `Make the ${label.toLowerCase()} a gradient`,
      title: "A gradient",
    });
    const tools = !parts && [colorWheel(label, value, put), control === "fill" && gradient];
    return h("div", "whole", h("div", "row", labelled(label, input), tools), parts);
  }
}
