// Beside the table: one card, enlarged, and the latest lines of the story.
import { button, fill, h, same, titled } from "../dom.js";
import { cardOf, goTo } from "../store.js";
import { printed } from "./faces.js";

const LINES_SHOWN = 60;

export class SidePanel {
  #card = h("div", "enlarged");
  #log = h("ol", { className: "log", ariaLabel: "What has happened", tabIndex: 0 });
  element = h("aside", "", this.#card, this.#log);
  /** @type {unknown} */
  #shown;

  constructor() {
    new ResizeObserver(() => this.#showLatest()).observe(this.#log);
  }

  /** @param {Face} face @param {string[][]} [marks] */
  enlarge({ key, name, summary }, marks = []) {
    if (same([key, name, marks], this.#shown)) return;
    this.#shown = [key, name, marks];
    const chips = marks.map(([mark, value]) =>
      h("li", "counter", titled(mark), value && " ", value && h("b", "", value)),
    );
    const face = printed({ key, name, summary });
    Object.assign(face, { role: "img", ariaLabel: name });
    const isChangeable = key && !cardOf(key)?.locked;
    const edit =
      isChangeable && button("Change this card", () => goTo(key, "cards"), { className: "link" });
    fill(this.#card, face, chips.length > 0 && h("ul", "counters", chips), edit);
  }

  clear() {
    this.#shown = null;
    fill(this.#card);
    fill(this.#log);
  }

  /** @param {Line[]} lines all so far @param {number} fresh how many of them are new */
  tell(lines, fresh) {
    const last = lines.slice(-LINES_SHOWN);
    const items = last.map(({ text, cards: [card] }, index) => {
      const kinds = [
        text.startsWith(" ") ? "detail" : "deed",
        index >= last.length - fresh && "fresh",
      ];
      const onpointerenter = () => card && this.enlarge(card);
      return h("li", { className: kinds.filter(Boolean).join(" "), onpointerenter }, text.trim());
    });
    fill(this.#log, items);
    this.#showLatest();
  }

  #showLatest() {
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
