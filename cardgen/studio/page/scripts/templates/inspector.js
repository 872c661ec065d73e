import { fill, h, labelled, same, select, titled } from "../dom.js";

/** The panel of the chosen element's properties. */
export class Inspector {
  element = h("fieldset", "inspector");
  /** @type {unknown} */
  #drawn;

  /** @param {(part: Part, values: Record<string, string>) => void} onchange */
  constructor(onchange) {
    this.onchange = onchange;
  }

  /** @param {Part | undefined} part @param {Trial} trial @param {boolean} isEditable */
  show(part, trial, isEditable) {
    this.element.disabled = !isEditable;
    const facts = [part?.file, part?.line, part?.column, Object.keys(part?.values ?? {})];
    if (!same(facts, this.#drawn)) this.#draw(part, trial);
    this.#drawn = facts;
    for (const [name, value] of Object.entries(part?.values ?? {})) {
      const input = this.element.elements.namedItem(name);
      if (input && "value" in input && input !== document.activeElement) input.value = value;
    }
  }

  /** @param {Part | undefined} part @param {Trial} trial */
  #draw(part, { fonts, colors, panels }) {
    if (!part)
      return fill(this.element, h("p", "muted", "Click anything on the card to change it."));
    const all = panels[part.kind] ?? [];
    // A rectangle has two names for its fill, and one control is enough.
    const own = all.filter(
      ({ name }) => part.values[name] || !all.some(({ label }) => label === titled(name)),
    );
    const main = own.filter(({ name, basic }) => basic || part.values[name]);
    const more = own.filter((property) => !main.includes(property));
    /** @param {Property} property */
    const row = (property) => this.#row(part, property, fonts);
    fill(
      this.element,
      main.map(row),
      h("details", "", h("summary", "", "More"), h("div", "inspector", more.map(row))),
      h(
        "datalist",
        { id: "theme-colours" },
        colors.map((value) => h("option", { value })),
      ),
    );
  }

  /** @param {Part} part @param {Property} property @param {string[]} fonts */
  #row(part, property, fonts) {
    const { name, control, unit } = property;
    const label = property.label || titled(name);
    const value = part.values[name] ?? "";
    const choices = control === "font" ? fonts : property.choices;
    const input = choices.length
      ? select(label, [["", "—"], ...new Set([...choices, value].filter(Boolean))])
      : h("input", { ariaLabel: label, spellcheck: false });
    input.name = name;
    const usual = property.default === null ? "" : ` The default is ${property.default}.`;
    input.title = `${property.meaning} For example: ${property.example}.${usual}`;
    input.onchange = () => {
      if (/^-?[\d.]+$/.test(input.value.trim())) input.value = input.value.trim() + unit;
      this.onchange(part, { [name]: input.value.trim() || (name === part.kind ? "none" : "") });
    };
    if (control !== "color") return labelled(label, input);
    input.setAttribute("list", "theme-colours");
    const wheel = h("input", {
      type: "color",
      ariaLabel: `Pick the ${label.toLowerCase()}`,
      value: /^#[\da-f]{6}$/i.test(value) ? value : "#808080",
      onchange: () => this.onchange(part, { [name]: wheel.value }),
    });
    return h("div", "row colour", labelled(label, input), wheel);
  }
}
