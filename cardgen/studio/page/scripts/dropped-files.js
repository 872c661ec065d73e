// Reading the files and folders that are dropped on a page.
import { Refusal } from "./server.js";

/** @typedef {[path: string, file: File]} DroppedFile */

const NOT_SEARCHED = /^(\..*|__MACOSX|__pycache__|node_modules)$/;

/** @param {DragEvent} event */
export const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

/** @param {FileSystemEntry} entry @param {DroppedFile[]} found @param {number} most */
async function gather(entry, found, most) {
  if (found.length > most || NOT_SEARCHED.test(entry.name)) return;
  if (entry.isFile) {
    const own = /** @type {FileSystemFileEntry} */ (entry);
    found.push([entry.fullPath.slice(1), await new Promise((done, fail) => own.file(done, fail))]);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** It gives a hundred at a time. @returns {Promise<FileSystemEntry[]>} */
  const more = () => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let some = await more(); some.length && found.length <= most; some = await more())
    await Promise.all(some.map((inner) => gather(inner, found, most)));
}

/**
 * It stops once it has more than `most`, as a whole disk may have been dropped.
 * @param {DragEvent} event @param {number} [most]
 */
export async function droppedIn({ dataTransfer }, most = Infinity) {
  // All must be asked for at once: the browser empties the list when the event is over.
  const items = [...(dataTransfer?.items ?? [])].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  /** @type {DroppedFile[]} */
  const found = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory)
      await gather(entry, found, most).catch(() => {
        throw new Refusal({ error: `the browser could not read all of ${entry.name}` });
      });
    else if (file) found.push([file.name, file]);
  }
  return found;
}
