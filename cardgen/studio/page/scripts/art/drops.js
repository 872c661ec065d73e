// Files and folders that are dragged onto the page.
import { droppedIn, hasFiles } from "../dropped-files.js";
import { toast } from "../notices.js";

/** @typedef {{files: File[], hasFolder: boolean}} Dropped */
/** What a drop would go to: the element to light up, and what to do. @typedef {{lit: HTMLElement, take(dropped: Dropped): unknown}} Target */

/** @param {DragEvent} event @returns {Promise<Dropped>} */
async function picturesIn(event) {
  const items = [...(event.dataTransfer?.items ?? [])];
  const hasFolder = items.some((item) => item.webkitGetAsEntry()?.isDirectory);
  return { files: (await droppedIn(event)).map(([, file]) => file), hasFolder };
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
    if (!target) return;
    event.preventDefault();
    await target.take(await picturesIn(event));
  };
}

// Left alone, a browser would leave the page to show the file.
addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!hasFiles(event) || event.defaultPrevented) return;
  event.preventDefault();
  toast("Drop a picture on a card, or a folder of pictures on a deck, in the Gallery.", true);
});
