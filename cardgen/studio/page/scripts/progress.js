import { button, fill, h } from "./dom.js";
import { findingRow, notice } from "./notices.js";
import { Refusal, task } from "./server.js";
import { on } from "./store.js";

/** A form's submit button, with a progress bar and a way to cancel while its work runs. */
export class Runner {
  #bar = h("progress", { ariaLabel: "Progress", max: 1 });
  #label = h("p", "muted");
  #work = new AbortController();
  #running = h(
    "div",
    { className: "row", hidden: true },
    this.#bar,
    button("Cancel", () => this.#work.abort()),
  );
  #isAllowed = true;
  faults = h("div", { role: "alert" });

  /** @param {string} label */
  constructor(label) {
    // A refusal is of the game as it was.
    on("game", () => fill(this.faults));
    this.start = h("button", "primary", label);
    this.element = h("div", "stack", this.start, this.#running, this.#label);
  }

  /** Work that would be refused is not offered. @param {boolean} isAllowed */
  allow(isAllowed) {
    this.#isAllowed = isAllowed;
    this.start.disabled = !(isAllowed && this.#running.hidden);
  }

  /** The result, or null if it was cancelled or refused. @param {string} name @param {object} body */
  async run(name, body) {
    this.#work = new AbortController();
    this.#bar.removeAttribute("value");
    this.start.disabled = true;
    this.#running.hidden = false;
    fill(this.faults);
    try {
      return await task(name, body, this.#work.signal, (share, label) => {
        this.#bar.value = share;
        this.#label.textContent = label;
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(
        this.faults,
        error.findings.length
          ? error.findings.map((each) => findingRow(each))
          : notice("error", `${error.message}.`),
      );
      this.faults.scrollIntoView();
      return null;
    } finally {
      this.start.disabled = !this.#isAllowed;
      this.#running.hidden = true;
      this.#label.textContent = "";
    }
  }
}
