import { fill, h } from "../dom.js";

const TOKEN =
  /(?<comment>(?<=^|\s)#(?:\s.*)?$)|(?<code>\{\{.*?\}\}|\{%.*?%\})|(?<key>[\w-]+(?=:(?:\s|$)))|(?<number>(?<![\w#])-?[\d.]+(?:mm|cm|in|pt|%)?(?!\w))/g;

/** @param {string} line */
function coloured(line) {
  const parts = [];
  let end = 0;
  for (const found of line.matchAll(TOKEN)) {
    const kind = Object.entries(found.groups ?? {}).find(([, text]) => text)?.[0];
    parts.push(line.slice(end, found.index), h("span", kind, found[0]));
    end = found.index + found[0].length;
  }
  return [...parts, line.slice(end)];
}

/** A plain text area, over a coloured copy of its text. */
export class Source {
  #lines = h("pre", { ariaHidden: "true" });
  input = h("textarea", {
    ariaLabel: "Template source",
    readOnly: true,
    spellcheck: false,
    wrap: "off",
  });
  element = h("div", "source", h("div", "", this.#lines, this.input));

  /** @param {(text: string) => void} onedit @param {(offset: number) => void} onpoint */
  constructor(onedit, onpoint) {
    this.input.oninput = () => {
      this.#colour();
      onedit(this.input.value);
    };
    this.input.onclick = () =>
      onpoint([...this.input.value.slice(0, this.input.selectionStart)].length);
  }

  /** @param {string} text @param {boolean} isEditable */
  show(text, isEditable) {
    this.input.readOnly = !isEditable;
    if (text === this.input.value) return;
    // The caret stays as far from the end as it was, which is right after an undo.
    const fromEnd = this.input.value.length - this.input.selectionEnd;
    this.input.value = text;
    this.input.selectionStart = this.input.selectionEnd = Math.max(text.length - fromEnd, 0);
    this.#colour();
  }

  /** @param {Part | undefined} part @param {number[]} faultyLines */
  mark(part, faultyLines) {
    const last = part ? this.#upTo(part.end).split("\n").length : 0;
    [...this.#lines.children].forEach((line, index) => {
      line.classList.toggle("chosen", index + 1 >= (part?.line ?? 0) && index < last);
      line.classList.toggle("faulty", faultyLines.includes(index + 1));
    });
  }

  /** @param {Part} part */
  reveal(part) {
    this.input.setSelectionRange(this.#upTo(part.start).length, this.#upTo(part.end).length);
    const line = /** @type {HTMLElement | undefined} */ (this.#lines.children[part.line - 1]);
    this.element.scrollTo(0, (line?.offsetTop ?? 0) - this.element.clientHeight / 3);
  }

  /** The server counts characters, where a string counts halves of some. @param {number} offset */
  #upTo(offset) {
    return [...this.input.value].slice(0, offset).join("");
  }

  #colour() {
    fill(
      this.#lines,
      this.input.value.split("\n").map((line) => h("div", "", coloured(line))),
    );
  }
}
