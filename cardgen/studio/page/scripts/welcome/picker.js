// Choosing a file or a folder on this computer. A browser's own picker does not tell where it is.
import { button, fill, h, labelled } from "../dom.js";
import { dialog } from "../notices.js";
import { post } from "../server.js";
import { changeShelf, enter, shelf } from "./shelf.js";

const SIGNS = { folder: "Folder", game: "Game", file: "File" };

/** @param {(listing: FolderListing) => void} onshow @param {(path: string) => unknown} [open] for files and games */
function browser(onshow, open) {
  const path = h("input", { ariaLabel: "Path", spellcheck: false });
  const up = button("Up", () => show(shown?.parent ?? ""));
  const [places, entries] = [h("div", "row places"), h("div", "entries")];
  /** @type {FolderListing | undefined} */
  let shown;

  /** @param {FolderListing["entries"][0]} entry */
  const row = ({ name, path, kind }) =>
    h(
      "button",
      { type: "button", onclick: () => (open && kind !== "folder" ? open(path) : show(path)) },
      h("span", { className: `kind ${kind}`, ariaHidden: "true" }, SIGNS[kind]),
      h("span", "", name),
    );

  /** @param {string} folder */
  async function show(folder) {
    /** @type {FolderListing} */
    const listing = await post("list-folder", { path: folder });
    const rows = listing.entries.filter(({ kind }) => open || kind !== "file").map(row);
    const hadFocus = entries.contains(document.activeElement);
    shown = listing;
    path.value = listing.path;
    up.disabled = !listing.parent;
    fill(
      places,
      listing.places.map(([name, place]) => button(name, () => show(place))),
    );
    fill(
      entries,
      rows,
      !rows.length && h("p", "muted", open ? "No sheets or folders here." : "No folders here."),
      listing.left_off > 0 && h("p", "muted", `${listing.left_off} more are not shown.`),
    );
    entries.scrollTop = 0;
    if (hadFocus) (rows[0] ?? up).focus();
    onshow(listing);
  }

  const bar = h("form", "row", up, path, h("button", "", "Go"));
  bar.onsubmit = (event) => {
    event.preventDefault();
    return show(path.value);
  };
  return { parts: [places, bar, entries], show, path };
}

export async function openInPlace() {
  /** @param {string} path */
  const open = (path) => enter("open", { path });
  const whole = button("Open this folder", () => open(path.value), { className: "primary" });
  const { parts, show, path } = browser(
    ({ can_open }) => Object.assign(whole, { hidden: !can_open }),
    open,
  );
  await show(shelf.folder);
  const about = "It stays where it is. Each time you save it, its cards change here too.";
  dialog("Open a file or folder", h("div", "stack", h("p", "muted", about), ...parts, whole));
}

/** Gives whether another folder was chosen. @returns {Promise<boolean>} */
async function changeFolder() {
  const { parts, show, path } = browser(() => {});
  const name = h("input", { placeholder: "Leave this empty to use the folder itself" });
  async function choose() {
    const inner = name.value.trim() && shelf.separator + name.value.trim();
    await changeShelf("keep-games-in", path.value + inner);
    box.close("chosen");
  }
  await show(shelf.folder);
  const box = dialog(
    "Where to keep your games",
    h(
      "div",
      "stack",
      h("p", "muted", "New games, copies and PDFs go here. Those that you have are not moved."),
      ...parts,
      labelled("A new folder inside it", name),
      button("Keep my games here", choose, { className: "primary" }),
    ),
  );
  return new Promise((done) => box.addEventListener("close", () => done(Boolean(box.returnValue))));
}

/** Where something will be written, and a way to change that. @param {string} path @param {() => unknown} [onchange] */
export const destination = (path, onchange) =>
  h(
    "div",
    "row destination",
    h("code", "", path),
    button("Change…", async () => (await changeFolder()) && onchange?.()),
  );
