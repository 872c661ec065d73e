import { fill, h, labelled, same, titled } from "../dom.js";
import { state } from "../store.js";

/** A box for each of the game's parameters. What is typed stays until the game's own values change. */
export function parametersPanel() {
  const element = h("div", "pairs");
  /** @type {Record<string, string>} */
  let drawn = {};

  function refresh() {
    if (same(drawn, state.game.parameters)) return;
    drawn = state.game.parameters;
    const boxes = Object.entries(drawn).map(([name, value]) =>
      labelled(titled(name), h("input", { name, value })),
    );
    fill(element, boxes);
  }

  /** Only those that differ from the game's own. */
  function values() {
    const boxes = [...element.querySelectorAll("input")];
    const changed = boxes.filter(({ name, value }) => value !== drawn[name]);
    return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
  }

  return { element, refresh, values };
}
