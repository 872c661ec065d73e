// The dialog of a replacement, a rename or a removal: it shows the change, tries it, and makes it.
import { button, fill, h, plural } from "../dom.js";
import { savedFirst } from "../edits/saving.js";
import { dialog, notice, toast } from "../notices.js";
import { coalesced, post, Refusal } from "../server.js";
import { catchUp } from "../store.js";
import { placeList } from "./places.js";

const PAUSE = 300;

/** @typedef {{request: ChangeRequest, stamp: string, notes: string[], ticked(): number[]}} Shown */
/** @typedef {{refusals: string[], warnings: string[]}} Verdict */

/** @param {Shown} shown */
const bodyOf = ({ request, stamp, ticked }) => ({ request, stamp, ticked: ticked() });

/**
 * Gives whether the change was made. `asked` gives nothing while there is nothing to change yet.
 * @param {string} title @param {string} verb @param {HTMLElement[]} controls
 * @param {() => ChangeRequest | null} asked @returns {Promise<boolean>}
 */
export async function changeDialog(title, verb, controls, asked) {
  if (!(await savedFirst())) return false;
  const [messages, results] = [h("div", "messages"), h("div", "results")];
  const status = h("span", { className: "muted", role: "status" });
  const confirm = h("button", { className: "primary", disabled: true }, verb);
  const fields = h("div", "stack", controls);
  const cancel = button("Cancel", () => box.close());
  const foot = h("div", "row foot", status, cancel, confirm);
  const form = h("form", "stack", controls.length > 0 && fields, messages, results, foot);
  const box = dialog(title, form);
  box.classList.add("change");
  const unusual = new Map();
  /** @type {Shown | null} */
  let shown = null;
  // An answer counts only if nothing has been typed or ticked since it was asked for.
  let edits = 0;
  let isPreviewed = false;
  let isRehearsed = false;
  let timer = 0;

  /** @param {string} state @param {string[]} [errors] @param {string[]} [warnings] */
  function say(state, errors = [], warnings = []) {
    fill(
      messages,
      errors.map((error) => notice("error", error)),
      warnings.map((warning) => notice("warning", warning)),
      shown?.notes.map((note) => notice("info", note)),
    );
    fill(status, state);
  }

  async function preview() {
    const [request, mine] = [asked(), edits];
    shown = null;
    /** @type {ChangePreview | null} */
    const answer = request && (await post("preview-change", { request }));
    if (mine !== edits) return;
    isPreviewed = true;
    const list = placeList(answer?.places ?? [], unusual, edited);
    fill(results, list.element);
    if (request && answer?.places.length) shown = { ...answer, request, ticked: list.ticked };
    say(answer && !shown ? "Nothing was found." : "");
  }

  /** @param {Shown} own @param {Verdict} [verdict] */
  function offer(own, { refusals, warnings } = { refusals: [], warnings: [] }) {
    const count = own.ticked().length;
    confirm.disabled = refusals.length > 0 || count === 0;
    const state = confirm.disabled
      ? "Nothing will change."
      : `${plural(count, "place")} will change.`;
    say(state, refusals.length ? ["This would break the game.", ...refusals] : [], warnings);
  }

  /** Gives whether there is nothing to tell. @param {Shown} own */
  async function rehearse(own) {
    const mine = edits;
    say("Trying it on the game…");
    /** @type {Verdict} */
    const verdict = await post("rehearse-change", bodyOf(own));
    if (mine !== edits) return false;
    isRehearsed = true;
    offer(own, verdict);
    return verdict.refusals.length + verdict.warnings.length === 0;
  }

  /** @param {unknown} error */
  function refused(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.isConflict && shown) {
      toast(`${error.message}.`, true);
      return typed();
    }
    if (!shown) fill(results);
    say("", [`${error.message}.`]);
  }

  async function showChange() {
    if (box.open && !isPreviewed) await preview();
    if (!(box.open && isPreviewed && shown)) return;
    // Trying a change draws every card, which is too slow to do at each pause in a search.
    if (shown.request.action === "replace" || !shown.ticked().length) offer(shown);
    else await rehearse(shown);
  }
  const update = coalesced(() => showChange().catch(refused));

  function edited() {
    edits += 1;
    isRehearsed = false;
    confirm.disabled = true;
    clearTimeout(timer);
    timer = setTimeout(update, PAUSE);
  }

  function typed() {
    isPreviewed = false;
    edited();
  }

  /** @param {Shown} own */
  async function makeChange(own) {
    confirm.disabled = true;
    if (!(isRehearsed || (await rehearse(own))) || !box.open) return;
    confirm.disabled = true;
    const { label } = await post("make-change", bodyOf(own));
    await catchUp();
    box.close("made");
    toast(`Done: ${label}`);
  }

  fields.oninput = typed;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (shown && !confirm.disabled) makeChange(shown).catch(refused);
  };
  fields.querySelector("input")?.focus();
  fields.querySelector("input")?.select();
  update();
  return new Promise((done) =>
    box.addEventListener("close", () => done(box.returnValue === "made")),
  );
}

/** @param {string} label @param {boolean} [checked] @returns {[HTMLElement, HTMLInputElement]} */
export function checkbox(label, checked = false) {
  const box = h("input", { type: "checkbox", checked });
  return [h("label", "row", box, label), box];
}
