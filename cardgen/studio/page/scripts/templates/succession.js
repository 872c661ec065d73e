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
export function successorsOf(before, after, known) {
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
