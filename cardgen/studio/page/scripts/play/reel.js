// The scenes of a game, shown one at a time.
import { button, h, stepButton } from "../dom.js";

/** In milliseconds: for any scene, and for each line that there is to read. */
const [PAUSE, PAUSE_FOR_A_LINE, LONGEST_PAUSE] = [550, 110, 1500];

export class Reel {
  /** @type {Scene[]} */
  scenes = [];
  at = -1;
  isRunning = false;
  #timer = 0;
  #slider = h("input", {
    type: "range",
    ariaLabel: "Move",
    min: "0",
    oninput: () => this.#stopAt(this.#slider.valueAsNumber),
  });
  #count = h("span", "muted");
  #run = button("Run", () => (this.isRunning ? this.#stopAt(this.at) : this.run()), {
    className: "repeats",
  });
  /** For a replay. */
  controls = h(
    "div",
    "row reel",
    stepButton("‹", "Previous move", () => this.step(-1)),
    stepButton("›", "Next move", () => this.step(1)),
    this.#run,
    this.#slider,
    this.#count,
  );

  /** @param {() => void} onshow */
  constructor(onshow) {
    this.onshow = onshow;
  }

  get isAtTheEnd() {
    return this.at === this.scenes.length - 1;
  }

  /** @param {Scene[]} scenes */
  load(scenes) {
    this.scenes = [...scenes];
    this.#stopAt(0);
  }

  /** @param {Scene[]} scenes */
  add(scenes) {
    this.scenes.push(...scenes);
    this.#label();
  }

  /** @param {number} by */
  step(by) {
    this.#stopAt(this.at + by);
  }

  skip() {
    this.#stopAt(this.scenes.length - 1);
  }

  /** The next scene comes at once, and each after it when there has been time to read the last. */
  run() {
    clearTimeout(this.#timer);
    const at = Math.min(this.at + 1, this.scenes.length - 1);
    const next = this.scenes[at + 1];
    this.isRunning = Boolean(next);
    const pause = Math.min(PAUSE + PAUSE_FOR_A_LINE * this.scenes[at].lines.length, LONGEST_PAUSE);
    // A scene with no lines only brings the table up to date.
    if (next) this.#timer = setTimeout(() => this.run(), next.lines.length ? pause : 0);
    this.#show(at);
  }

  /** @param {number} at */
  #stopAt(at) {
    clearTimeout(this.#timer);
    this.isRunning = false;
    this.#show(Math.min(Math.max(at, 0), this.scenes.length - 1));
  }

  /** @param {number} at */
  #show(at) {
    this.at = at;
    this.#label();
    this.onshow();
  }

  #label() {
    Object.assign(this.#slider, { max: `${this.scenes.length - 1}`, value: `${this.at}` });
    this.#count.textContent = `${this.at + 1} of ${this.scenes.length}`;
    this.#run.textContent = this.isRunning ? "Pause" : "Run";
  }
}
