// Which layer a point on the card means. Lengths are in points.
import { along } from "./gestures.js";

// How near a line or an edge counts as on it.
const NEAR = 2.5;

/** @param {Box} box @param {number[]} point @param {number} margin */
const isIn = (box, point, margin) =>
  point.every((at, axis) => at >= box[axis] - margin && at <= box[axis] + box[axis + 2] + margin);

/** Within its outline, which may be turned. @param {Part} part @param {number[]} point */
export function contains({ matrix, size }, [x, y]) {
  const margins = size.map((length) => (length < 2 * NEAR ? NEAR : 1));
  return along(matrix, [x - matrix[4], y - matrix[5]]).every(
    (at, axis) => at >= -margins[axis] && at <= size[axis] + margins[axis],
  );
}

/** @param {Part} part @param {number[]} point */
function paints(part, point) {
  if (!(part.ink && contains(part, point))) return false;
  if (!part.hollow) return isIn(part.ink, point, 1);
  return isIn(part.ink, point, NEAR) && !isIn(part.ink, point, -NEAR);
}

/** It and those that hold it, the outermost last. @param {Part} part @param {Part[]} parts @returns {Part[]} */
export const lineOf = (part, parts) =>
  part.above === null ? [part] : [part, ...lineOf(parts[part.above], parts)];

/** @param {Part} part */
const areaOf = ({ size }) => size[0] * size[1];

/**
 * What a click means: what shows there, then what holds that, then all that lies beneath.
 * A group or a component comes before its layers, unless one of those is chosen already.
 * @param {Part[]} parts @param {number[]} point @param {number[]} size the card's
 * @param {(part: Part) => boolean} isChosen
 */
export function partsAt(parts, point, size, isChosen) {
  const under = parts.filter((part) => contains(part, point)).reverse();
  const painted = under.filter((part) => paints(part, point));
  const isGround = (/** @type {Part} */ part) => areaOf(part) > 0.98 * size[0] * size[1];
  // The room in a text's box belongs to it rather than to what it stands on.
  const text = under
    .slice(0, painted.length ? under.indexOf(painted[0]) : undefined)
    .filter((part) => part.layer.kind === "text" && part.ink && !isGround(part))
    .find((part) => !painted[0] || areaOf(part) <= areaOf(painted[0]));
  const top = text ?? painted[0];
  const rest = [...painted, ...under.toSorted((a, b) => areaOf(a) - areaOf(b))];
  if (!top) return [...new Set(rest)];

  const line = lineOf(top, parts);
  const entered = parts.filter(isChosen).flatMap((part) => lineOf(part, parts).slice(1));
  /** @param {Part} inner @param {Part} outer */
  const belongsTo = (inner, outer) =>
    inner.path[0] === "components" ||
    (outer.layer.kind === "box" && !outer.layer.values.for && (outer.hugs || !isGround(outer)));
  let whole = 0;
  while (line[whole + 1] && belongsTo(line[whole], line[whole + 1])) whole += 1;
  const inward = line.slice(0, whole + 1).reverse();
  const first = inward.find((part) => !entered.includes(part)) ?? top;
  return [...new Set([first, ...inward.slice(inward.indexOf(first)), ...line, ...rest])];
}

/** The layer that hides the middle of this one, if any does. @param {Part} part @param {Part[]} parts */
export function coverOf(part, parts) {
  const own = parts.filter((each) => lineOf(each, parts).includes(part));
  const { ink } = own.find((each) => each.ink && !each.hollow) ?? {};
  if (!ink || areaOf(part) === 0) return undefined;
  const middle = [ink[0] + ink[2] / 2, ink[1] + ink[3] / 2];
  /** @param {Part} each */
  const hides = ({ layer, ink: box, hollow }) =>
    box &&
    !hollow &&
    !["text", "icon", "path", "star"].includes(layer.drawn_kind ?? "") &&
    isIn(box, middle, 0) &&
    box[2] * box[3] > (ink[2] * ink[3]) / 2;
  const later = parts.slice(parts.indexOf(own.at(-1) ?? part) + 1);
  return later.find(hides)?.layer;
}
