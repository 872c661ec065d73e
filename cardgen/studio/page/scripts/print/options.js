import { fill, h, labelled, same, select } from "../dom.js";
import { memory } from "../store.js";
import { keepPaper, usualPaper } from "./paper.js";

/** @param {PrintOption} option */
function controlFor({ label, choices, example, is_switch }) {
  if (is_switch) return h("input", { type: "checkbox" });
  return choices.length
    ? select(label, choices)
    : h("input", { placeholder: `such as ${example}` });
}

/** The controls of a target's options. Each target remembers its own. */
export function optionsPanel() {
  const element = h("div", "stack");
  /** Only what differs from its default, so that a layout's own defaults hold.
   * @type {Record<string, Record<string, string | boolean>>} */
  const chosen = memory.recall("print options", {});
  /** @type {{name: string, options: PrintOption[]}} */
  let shown = { name: "", options: [] };
  /** @type {Map<PrintOption, HTMLInputElement | HTMLSelectElement>} */
  let controls = new Map();

  /** @param {PrintOption} option @param {HTMLInputElement | HTMLSelectElement} control */
  function givenBy({ choices, is_switch }, control) {
    if (is_switch) return control instanceof HTMLInputElement && control.checked;
    return control.value === choices[0]?.[0] ? "" : control.value.trim();
  }

  const values = () =>
    Object.fromEntries(
      [...controls]
        .map(([option, control]) => [option.name, givenBy(option, control)])
        .filter(([, value]) => value),
    );

  /** What cannot go with the other choices is switched off. */
  function reconcile() {
    const given = values();
    for (const [{ excludes, backs }, control] of controls) {
      control.disabled = Boolean(excludes && given[excludes]);
      if (!backs || !(control instanceof HTMLSelectElement)) continue;
      for (const printer of [...control.options].slice(1))
        printer.disabled = backs[printer.value] !== (given.backs ?? "long-edge");
      if (control.selectedOptions[0].disabled) control.value = "";
    }
    chosen[shown.name] = { ...values() };
    memory.keep("print options", chosen);
  }

  /** @param {string} name the target's @param {PrintOption[]} options */
  function show(name, options) {
    if (same(shown, { name, options })) return;
    shown = { name, options };
    controls = new Map(options.map((option) => [option, controlFor(option)]));
    const rows = [...controls].map(([option, control]) => {
      const isPaper = option.name === "paper";
      const value = isPaper ? usualPaper() : chosen[name]?.[option.name];
      if (isPaper) control.oninput = () => keepPaper(control.value);
      const isOnOffer = !option.choices.length || option.choices.some(([own]) => own === value);
      if (value && isOnOffer)
        Object.assign(control, option.is_switch ? { checked: true } : { value });
      const row = option.is_switch
        ? h("label", "row", control, option.label)
        : labelled(option.label, control);
      return Object.assign(row, { title: option.help });
    });
    fill(element, rows);
    reconcile();
  }

  element.addEventListener("input", reconcile);
  return { element, show, values };
}
