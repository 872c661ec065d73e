import { fill, h } from "../dom.js";

const AT_A_TIME = 60;

/** Tiles that are made only as they are scrolled to, so that thousands of cards cost nothing. */
export function cardGrid() {
  const [tiles, end] = [h("div", "print-cards"), h("div", "grid-end")];
  const element = h("div", "card-grid", tiles, end);
  /** @type {(() => HTMLElement)[]} */
  let makers = [];

  const watcher = new IntersectionObserver(
    (entries) => {
      const count = tiles.children.length;
      if (!entries.at(-1)?.isIntersecting || count >= makers.length) return;
      tiles.append(...makers.slice(count, count + AT_A_TIME).map((make) => make()));
      watchTheEnd();
    },
    { root: element, rootMargin: "300px" },
  );

  /** Watching it anew reports on it, even if it has stayed in view. */
  function watchTheEnd() {
    watcher.unobserve(end);
    watcher.observe(end);
  }

  /** @param {(() => HTMLElement)[]} next @param {boolean} [keepsItsPlace] */
  function show(next, keepsItsPlace = true) {
    const count = Math.max(keepsItsPlace ? tiles.children.length : 0, AT_A_TIME);
    makers = next;
    fill(
      tiles,
      makers.slice(0, count).map((make) => make()),
    );
    if (!keepsItsPlace) element.scrollTop = 0;
    watchTheEnd();
  }

  return { element, show };
}
