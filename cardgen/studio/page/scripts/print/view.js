import { fill, h, labelled, offer, pair, plural, select, titled } from "../dom.js";
import { dialog, findingRow, notice, staleNotice } from "../notices.js";
import { Runner } from "../progress.js";
import { address, get } from "../server.js";
import { state } from "../store.js";
import { hasUnsavedEdits } from "../views.js";

/** @type {Record<string, string>} */
const TARGETS = {
  pdf: "PDF to print at home",
  tuckbox: "Tuck boxes",
  dividers: "Dividers",
  gamecrafter: "The Game Crafter",
  mpc: "MakePlayingCards",
  drivethru: "DriveThruCards",
  press: "Any press",
  tts: "Tabletop Simulator",
  vtt: "VirtualTabletop.io",
  sheets: "Image sheets",
  png: "PNG images",
  jpeg: "JPEG images",
  webp: "WebP images",
  csv: "Card list (CSV)",
  html: "Web gallery",
  hand: "A sample hand, as a picture",
};
/** An option of the PDF has choices, or else an example.
 * @type {Record<string, string[] | string>} */
const OPTIONS = {
  paper: ["letter", "a4", "a5", "a3", "legal", "tabloid"],
  backs: ["long-edge", "short-edge", "none"],
  ink: ["color", "low", "grey"],
  marks: ["both", "ticks", "crosses", "lines", "none"],
  corners: "such as 3mm",
  printer: "a calibrated printer",
};

/** @returns {View} */
export function printView() {
  /** @type {{targets: Record<string, string[]>, layouts: string[],
   *   options: Record<string, TargetOption>} | undefined} */
  let offered;
  const target = select("Make", [], showOptions);
  const deck = select("Deck", []);
  const onlyNew = h("input", { type: "checkbox" });
  const newRow = h("label", "row", onlyNew, "Only new and changed cards");
  const options = h("div", "pairs");
  const runner = new Runner("Make it");
  runner.start.disabled = true;
  /** What was chosen for each target. @type {Record<string, Record<string, string>>} */
  const chosen = {};
  /** @type {Printed | null} */
  let last = null;
  let [isReplaced, failedAt] = [false, 0];
  const notices = h("div", { ariaLive: "polite" });
  const form = h(
    "form",
    { className: "stack", onsubmit: make },
    labelled("Make", target),
    labelled("Deck", deck),
    options,
    newRow,
    runner.element,
  );
  const result = h(
    "div",
    "column wide",
    h("p", "empty", "Choose what to make. Its sheets show here."),
  );
  const element = h(
    "section",
    "split",
    h("aside", "", form),
    h("div", "scroll", notices, runner.faults, result),
  );

  /** Its choices, of which the first is the default, or else an example. @param {string} name */
  function kindOf(name) {
    if (name === "layout") return ["grid", ...(offered?.layouts ?? [])];
    const own = target.value === "pdf" || name === "paper" ? undefined : offered?.options[name];
    if (!own) return OPTIONS[name] ?? "";
    return own.choices.length ? own.choices : `such as ${own.example}`;
  }

  function showOptions() {
    fill(
      options,
      (offered?.targets[target.value] ?? []).map((name) => {
        const kind = kindOf(name);
        const input =
          typeof kind === "string"
            ? h("input", { placeholder: kind })
            : select(titled(name), [...new Set(kind)]);
        chosen[target.value] ??= {};
        const own = chosen[target.value];
        Object.assign(input, { name, value: own[name] ?? input.value });
        input.addEventListener("input", () => Object.assign(own, { [name]: input.value }));
        return labelled(titled(name), input);
      }),
    );
  }

  /** @param {SubmitEvent} event */
  async function make(event) {
    event.preventDefault();
    // A choice left as it was is not sent, so that a layout's own default holds.
    const given = [...new FormData(form)].filter(([name, value]) => {
      const kind = kindOf(name);
      return value && (typeof kind === "string" || value !== kind[0]);
    });
    /** @type {Printed | null} */
    const made = await runner.run("print", {
      to: target.value,
      deck: deck.value,
      new: onlyNew.checked,
      options: Object.fromEntries(given),
    });
    failedAt = state.game.revision;
    if (!made) return;
    [last, isReplaced] = [made, false];
    showNotices();
    const run = Date.now();
    const sheets = made.pages.map(([file, page], index) => {
      /** @param {number} width */
      const image = (width) =>
        h("img", {
          loading: "lazy",
          alt: `Page ${index + 1}`,
          src: address("sheet", { file, page, width, run }),
        });
      return h(
        "button",
        {
          className: "plain",
          onclick: () => dialog(`Page ${index + 1}`, image(1400)).classList.add("large"),
        },
        image(440),
        h("span", "muted", index + 1),
      );
    });
    fill(
      result,
      h(
        "div",
        "panel row",
        h(
          "div",
          "heading",
          h(
            "h2",
            "",
            made.files > 1 || !made.total ? plural(made.files, "file") : plural(made.total, "page"),
          ),
          h("span", "place", made.place),
        ),
        h(
          "a",
          {
            className: "button primary",
            href: address("download"),
            download: "",
            onclick: download,
          },
          "Download",
        ),
      ),
      made.findings.map((finding) => findingRow(finding)),
      h("div", "sheets", sheets),
      made.total > sheets.length && h("p", "muted", `The first ${sheets.length} are shown.`),
    );
  }

  /** @param {MouseEvent} event */
  async function download(event) {
    event.preventDefault();
    isReplaced = (await get("last-print")).stamp !== last?.stamp;
    if (isReplaced) showNotices();
    else h("a", { href: address("download"), download: "" }).click();
  }

  function showNotices() {
    fill(
      notices,
      hasUnsavedEdits() && notice("warning", "Some edits are not saved, so they will not print."),
      isReplaced
        ? notice("error", "These files have been replaced or removed. Make them again.")
        : last && last.revision !== state.game.revision && staleNotice("Make it again."),
    );
  }

  async function refresh() {
    showNotices();
    if (failedAt !== state.game.revision) fill(runner.faults);
    offer(deck, [
      ["", "Everything"],
      ...state.game.decks.map((each) => pair(each.id, each.title)),
      ...(state.game.rulebook ? [pair("rules", "The rulebook")] : []),
    ]);
    newRow.hidden = !state.game.expansion;
    if (offered) return;
    offered = await get("targets");
    offer(
      target,
      [...new Set([...Object.keys(TARGETS), ...Object.keys(offered?.targets ?? {})])].map(
        (name) => [name, TARGETS[name] ?? name],
      ),
    );
    showOptions();
    runner.start.disabled = false;
  }

  return { element, refresh };
}
