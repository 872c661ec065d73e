// Which layer of a new trial is which of the last. Paths change as layers come, go and move.
import { holds, isSame } from "./paths.js";

/** @param {Layer} layer */
const looks = ({ file, kind, values }) => JSON.stringify([file, kind, values]);

/** From the surest to the least sure. @type {((layer: Layer) => string)[]} */
const LIKENESSES = [
  looks,
  ({ file, kind, values }) => JSON.stringify([file, kind, values[kind]]),
  ({ file, kind, path }) => JSON.stringify([file, kind, path]),
];

/**
 * A layer that has gone has no successor.
 * @param {Layer[]} before @param {Layer[]} after
 * @param {Map<Layer, import("./paths.js").Place | null>} known where a change has put some, or null
 */
function successorsOf(before, after, known) {
  /** @type {Map<Layer, Layer>} */
  const found = new Map();
  const [old, fresh] = [new Set(before), new Set(after)];
  /** @param {Layer} layer @param {Layer | undefined} next */
  const settle = (layer, next) => {
    old.delete(layer);
    if (next && fresh.delete(next)) found.set(layer, next);
  };
  for (const [outer, place] of known)
    for (const layer of [...old].filter((each) => holds(outer, each))) {
      const path = [...(place?.path ?? []), ...layer.path.slice(outer.path.length)];
      const next = place && after.find((each) => isSame(each, { file: place.file, path }));
      settle(layer, next ?? undefined);
    }
  for (const likeness of LIKENESSES) {
    const candidates = Map.groupBy(fresh, likeness);
    for (const [key, twins] of Map.groupBy(old, likeness)) {
      const own = candidates.get(key) ?? [];
      if (own.length === twins.length)
        for (const [n, twin] of twins.entries()) settle(twin, own[n]);
    }
  }
  return found;
}

/** Follows each layer from one trial to the next. */
export class Succession {
  /** Where a change has put some layers, or null for one that it has deleted. @type {Map<Layer, import("./paths.js").Place | null>} */
  expected = new Map();
  /** The last trial's layers, and the last of any file that it lacked or could not read. @type {Layer[]} */
  #known = [];
  /** @type {WeakMap<Target, Layer>} */
  #successors = new WeakMap();

  /** @param {Layer[]} layers those of a new trial */
  advance(layers) {
    const successors = successorsOf(this.#known, layers, this.expected);
    for (const [layer, next] of successors) this.#successors.set(layer, next);
    const files = new Set(layers.map((layer) => layer.file));
    const absent = this.#known.filter((each) => !files.has(each.file) && !successors.has(each));
    this.#known = [...layers, ...absent];
    this.expected.clear();
  }

  /** What it was when it was last seen. @template {Target} Own @param {Own} layer @returns {Own | Layer} */
  last(layer) {
    const next = this.#successors.get(layer);
    return next ? this.last(next) : layer;
  }
}
