// From files that are dropped or chosen to a copy of them among the person's games.
import { button, fill, h, labelled, pair, plural, select } from "../dom.js";
import { dialog } from "../notices.js";
import { post } from "../server.js";
import { destination } from "./picker.js";
import { enter } from "./shelf.js";

/** @param {import("../dropped-files.js").DroppedFile[]} dropped */
export async function offerToCopy(dropped) {
  const files = dropped.map(([path, file]) => [path, file.size]);
  await post("weigh-drop", { files });
  // As bytes, since a folder of art is too much for JSON.
  const body = new Blob([`${JSON.stringify(files)}\n`, ...dropped.map(([, file]) => file)]);
  const plan = await post("drop", body);
  const content = h("div", "stack");
  dialog(`Open ${plan.name}`, content);
  showPlan(content, plan);
}

/** @param {NonNullable<DropPlan["earlier"]>} earlier */
function whatIsNew({ changed, added }) {
  const [sheets, more] = [changed.join(", "), plural(added.length, "new file")];
  if (!changed.length) return added.length ? `Updating adds ${more}.` : "It is just the same.";
  const kept =
    "The one that is there now, with any edits that you made to it here, goes to “Earlier versions” in that folder.";
  return `Updating puts in your new ${sheets}${added.length ? `, and adds ${more}` : ""}. ${kept}`;
}

/** @param {HTMLElement} content @param {DropPlan} plan */
function showPlan(content, { ticket, files, choices, folder, earlier }) {
  const choice = select(
    "Which to open",
    choices.map((path) => pair(path, path === "." ? "The whole folder" : path)),
  );
  /** @param {string} label @param {boolean} is_an_update */
  const copy = (label, is_an_update) =>
    button(label, () => enter("copy-drop", { ticket, choice: choice.value, is_an_update }));
  const isSame = earlier && !earlier.changed.length && !earlier.added.length;
  const apart = copy(earlier ? "Make a separate copy" : "Copy and open", false);
  const usual = earlier ? copy(isSame ? "Open it" : "Update and open", true) : apart;
  const what = files > 1 ? `these ${plural(files, "file")}` : "it";
  usual.className = "primary";
  fill(
    content,
    choices.length > 1 && labelled("Which to open", choice),
    earlier && [
      h("p", "", "You have a copy of this already, in:"),
      h("div", "row destination", h("code", "", earlier.folder)),
      h("p", "", whatIsNew(earlier)),
      usual,
      h("p", "", "If this is another game, its copy goes in:"),
    ],
    !earlier &&
      h("p", "", `A browser does not tell where a dropped file is, so cardgen copies ${what} to:`),
    destination(folder, async () => showPlan(content, await post("plan-drop", { ticket }))),
    apart,
    h(
      "p",
      "muted",
      "Your original stays as it is. When you change it, drop it again. To see each save at once, close this and use “Open a file or folder”.",
    ),
  );
  usual.focus();
}
