import { fill, h, same } from "../dom.js";
import { state } from "../store.js";
import { adviceOn } from "./advice.js";
import { deckInHand } from "./fields.js";
import { cardPanel, layerPanel } from "./panels.js";

/** The place of the chosen layer's properties. It keeps the focus and what is typed as they change. */
export class Inspector {
  element = h("fieldset", "inspector");
  /** @type {Layer | undefined} */
  #layer;
  /** @type {unknown} */
  #drawn;
  #isDrawing = false;
  #bench;
  #words;

  /** @param {import("./workbench.js").Workbench} bench @param {TemplateWords} words */
  constructor(bench, words) {
    this.#bench = bench;
    this.#words = words;
    this.element.oninput = ({ target }) =>
      Object.assign(/** @type {HTMLElement} */ (target).dataset, { typed: "true" });
    this.element.onchange = ({ target }) =>
      delete (/** @type {HTMLElement} */ (target).dataset.typed);
  }

  show() {
    const [bench, [layer]] = [this.#bench, this.#bench.chosen];
    const typing = this.element.querySelector(":focus");
    const isSameLayer = layer === (this.#layer && bench.follow(this.#layer));
    // Leaving a box enters its value, in the layer that it was typed for.
    if (!isSameLayer && typing instanceof HTMLElement) typing.blur();
    const facts = this.#facts(layer);
    this.#layer = layer;
    this.element.disabled = !bench.isEditable((layer ?? bench.trial.card)?.file ?? "");
    if (isSameLayer && same(facts, this.#drawn)) return;
    const isTyped = typing instanceof HTMLInputElement || typing instanceof HTMLTextAreaElement;
    const typed = isTyped && typing.dataset.typed ? typing.value : undefined;
    [this.#drawn, this.#isDrawing] = [facts, true];
    this.#draw(layer);
    this.#isDrawing = false;
    if (!isSameLayer) this.element.parentElement?.scrollTo(0, 0);
    const name = typing?.ariaLabel;
    const twin = name && [...this.element.elements].find((each) => each.ariaLabel === name);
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

  /** All that the panel is drawn from. @param {Layer | undefined} layer */
  #facts(layer) {
    const { trial, chosen } = this.#bench;
    const own = layer && [
      [layer.name, layer.path, layer.values, layer.inherited, layer.flows, layer.lifts],
      adviceOn(layer, trial),
      trial.elements.some((part) => part.layer === layer),
    ];
    const shades = Object.entries(trial.shades).sort();
    const game = [state.game.revision, deckInHand()?.id, trial.fonts, shades];
    return [own ?? trial.card, chosen.length, trial.layers.length, game];
  }

  /** @param {Layer | undefined} layer */
  #draw(layer) {
    const bench = this.#bench;
    /** A box that is taken away tells of a change, though its text is kept. @type {typeof bench.change} */
    const change = async (...change) => this.#isDrawing || bench.change(...change);
    const isOpen = Boolean(this.element.querySelector("details")?.open);
    const colors = bench.trial.colors.map((value) => h("option", { value }));
    fill(
      this.element,
      layer
        ? layerPanel({ layer, bench, change, words: this.#words }, isOpen)
        : cardPanel(bench.trial, change),
      h("datalist", { id: "theme-colours" }, colors),
    );
  }
}
