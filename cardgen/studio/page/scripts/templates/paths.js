// A layer is known by its file and its path there, which outlast changes to other layers' lines.
import { same } from "../dom.js";

/** @typedef {{file: string, path: Path | null}} Place */

/** @param {Place | undefined} one @param {Place | undefined} other */
export const isSame = (one, other) =>
  Boolean(one?.path && one.file === other?.file && same(one.path, other.path));

/** @param {Place} one @param {Place} other */
export const areSiblings = (one, other) =>
  one.file === other.file && same(one.path?.slice(0, -1), other.path?.slice(0, -1));

/** @param {Place} outer @param {Place} inner */
export const holds = (outer, inner) =>
  outer.file === inner.file && same(outer.path, inner.path?.slice(0, outer.path?.length));

/** The place so many on in the same list. @param {Path} path @param {number} by */
export const beside = (path, by) => [...path.slice(0, -1), Number(path.at(-1)) + by];
