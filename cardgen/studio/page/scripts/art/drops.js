// Files and folders that are dragged onto the page.
import { toast } from "../notices.js";

/** @typedef {{files: File[], hasFolder: boolean}} Dropped */
/** What a drop would go to: the element to light up, and what to do. @typedef {{lit: HTMLElement, take(dropped: Dropped): unknown}} Target */

/** @param {DragEvent} event */
const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

/** A folder's hidden files are left out. @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    const own = /** @type {FileSystemFileEntry} */ (entry);
    return new Promise((done) =>
      own.file(
        (file) => done([file]),
        () => done([]),
      ),
    );
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** It gives a hundred at a time. @returns {Promise<FileSystemEntry[]>} */
  const more = () => new Promise((done) => reader.readEntries(done, () => done([])));
  const files = [];
  for (let some = await more(); some.length; some = await more()) {
    const inner = some.filter(({ name }) => !/^(\.|__MACOSX$)/.test(name));
    files.push(...(await Promise.all(inner.map(filesIn))).flat());
  }
  return files;
}

/** @param {DataTransfer} transfer @returns {Promise<Dropped>} */
async function droppedIn(transfer) {
  // All must be asked for at once: the browser empties the list when the event is over.
  const items = [...transfer.items]
    .filter(({ kind }) => kind === "file")
    .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const lists = items.map(({ entry, file }) =>
    entry?.isDirectory ? filesIn(entry) : file ? [file] : [],
  );
  const hasFolder = items.some(({ entry }) => entry?.isDirectory);
  return { files: (await Promise.all(lists)).flat(), hasFolder };
}

/** @param {HTMLElement} element @param {(event: DragEvent) => Target | undefined} targetOf */
export function takeDrops(element, targetOf) {
  /** @type {HTMLElement | undefined} */
  let lit;
  /** @param {HTMLElement} [next] */
  function light(next) {
    lit?.classList.remove("dropping");
    lit = next;
    lit?.classList.add("dropping");
  }
  element.ondragenter = element.ondragover = (event) => {
    if (hasFiles(event)) light(targetOf(event)?.lit);
  };
  element.ondragleave = () => light();
  element.ondrop = async (event) => {
    light();
    const target = hasFiles(event) && targetOf(event);
    if (!(target && event.dataTransfer)) return;
    event.preventDefault();
    await target.take(await droppedIn(event.dataTransfer));
  };
}

// Left alone, a browser would leave the page to show the file.
addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!hasFiles(event) || event.defaultPrevented) return;
  event.preventDefault();
  toast("Drop a picture on a card, or a folder of pictures on a deck, in the Gallery.", true);
});
