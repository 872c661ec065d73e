import * as editor from "/codemirror.js";
import { h } from "../dom.js";

const { Compartment, Decoration, EditorState, EditorView, HighlightStyle, tags } = editor;

const LOOK = [
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "var(--mono)" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-gutters": { color: "var(--muted)", background: "var(--surface)", border: "none" },
    ".cm-tooltip": { background: "var(--surface)", border: "1px solid var(--line)" },
    ".chosen": { background: "var(--tint)" },
  }),
  editor.syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--accent)" },
      { tag: tags.string, color: "light-dark(#8236b3, #d3a5f5)" },
      { tag: tags.comment, color: "var(--muted)" },
    ]),
  ),
];

/** A template's text. It keeps no history of its own, as the page has one for everything. */
export class Source {
  element = h("div", "source");
  #writable = new Compartment();
  #chosen = new Compartment();
  #isShowing = false;
  #view;

  /**
   * @param {(text: string) => void} onedit @param {(offset: number) => void} onpoint
   * @param {(before: string) => {label: string}[]} complete
   */
  constructor(onedit, onpoint, complete) {
    // The page's policy forbids style elements, and in a shadow root the editor needs none.
    const root = this.element.attachShadow({ mode: "open" });
    const listener = EditorView.updateListener.of((update) => {
      if (this.#isShowing) return;
      if (update.docChanged) onedit(this.#text);
      else if (update.transactions.some((each) => each.isUserEvent("select.pointer")))
        onpoint([...this.#text.slice(0, update.state.selection.main.head)].length);
    });
    const completion = editor.autocompletion({
      icons: false,
      override: [
        ({ state, pos, explicit }) => {
          const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
          const word = before.match(/[\w.-]*$/)?.[0] ?? "";
          return word || explicit ? { from: pos - word.length, options: complete(before) } : null;
        },
      ],
    });
    const tab = { key: "Tab", run: editor.acceptCompletion };
    this.#view = new EditorView({
      root,
      parent: root,
      extensions: [
        LOOK,
        editor.yaml(),
        editor.lineNumbers(),
        EditorView.lineWrapping,
        editor.lintGutter(),
        editor.keymap.of([tab, editor.indentWithTab, ...editor.defaultKeymap]),
        EditorView.contentAttributes.of({ "aria-label": "Template source" }),
        this.#writable.of(EditorState.readOnly.of(true)),
        this.#chosen.of([]),
        completion,
        listener,
      ],
    });
  }

  get #text() {
    return this.#view.state.doc.toString();
  }

  /** Only what differs is replaced, so that the caret stays. @param {string} text @param {boolean} isEditable */
  show(text, isEditable) {
    const old = this.#text;
    const shortest = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < shortest && old[from] === text[from]) from += 1;
    while (from + kept < shortest && old.at(-1 - kept) === text.at(-1 - kept)) kept += 1;
    this.#isShowing = true;
    this.#view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      effects: this.#writable.reconfigure(EditorState.readOnly.of(!isEditable)),
    });
    this.#isShowing = false;
  }

  /** @param {Layer | undefined} layer @param {Finding[]} findings */
  mark(layer, findings) {
    const { state } = this.#view;
    const [from, to] = [layer?.start ?? 0, layer?.end ?? 0].map((offset) => this.#at(offset));
    const marks = from < to ? [Decoration.mark({ class: "chosen" }).range(from, to)] : [];
    const faults = findings.map(({ line, column, length, severity, message, hint }) => {
      const own = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
      const start = Math.min(own.from + Math.max(column - 1, 0), own.to);
      return {
        from: start,
        to: length ? Math.min(start + length, own.to) : own.to,
        severity: severity === "note" ? /** @type {const} */ ("info") : severity,
        message: hint ? `${message}; ${hint}` : message,
      };
    });
    // Once the text has changed, the layer's place in it is not known until the next answer.
    const chosen = EditorView.decorations.of((view) =>
      Decoration.set(view.state.doc === state.doc ? marks : []),
    );
    this.#view.dispatch(editor.setDiagnostics(state, faults), {
      effects: this.#chosen.reconfigure(chosen),
    });
  }

  /** @param {Layer} layer */
  reveal(layer) {
    this.#view.dispatch({
      effects: EditorView.scrollIntoView(this.#at(layer.start), { y: "nearest" }),
    });
  }

  /** The server counts characters, where a string counts halves of some. @param {number} offset */
  #at(offset) {
    return [...this.#text].slice(0, offset).join("").length;
  }
}
