// What a drag on the card means. All lengths are in points, on the card unless they say otherwise.
import { areSiblings, beside, isSame } from "./paths.js";
import { marksOf, snapped } from "./snapping.js";

export const MM = 72 / 25.4;
const ANGLE_STEP = 15;

/**
 * `shapes` are the outlines meanwhile, one for each part held. `lines` are guides across and down.
 * @typedef {{matrix: number[], size: number[]}} Shape
 * @typedef {{action: string, how: import("./workbench.js").How, shapes: Shape[], lines: (number | undefined)[]}} Effect
 * `part` is under the pointer, and is the first of those `held`.
 * @typedef {{part: Part, held: Part[], start: number[], parts: Part[], guides: number[][], follow: Follow}} Grip
 * @typedef {(layer: Layer) => Layer | undefined} Follow
 * @typedef {(grip: Grip, point: number[], reach: number) => Effect} Gesture
 */

/** A step on the card, as one along the axes of a turned element. @param {number[]} matrix @param {number[]} step */
export function along(matrix, [x, y]) {
  const turned = new DOMMatrix([...matrix.slice(0, 4), 0, 0]).inverse().transformPoint({ x, y });
  return [turned.x, turned.y];
}

/** @param {Grip} grip @param {number[]} point @param {number[][]} marks @param {number} reach */
function snappedStep({ start, guides }, point, marks, reach) {
  const axes = point.map((at, axis) => snapped(at - start[axis], marks[axis], guides[axis], reach));
  return { step: axes.map((each) => each.step), lines: axes.map((each) => each.guide) };
}

/** @param {DOMMatrix} matrix @param {number[]} size @returns {Shape} */
const shapeOf = ({ a, b, c, d, e, f }, size) => ({ matrix: [a, b, c, d, e, f], size });

/** @param {Part} part @param {number[]} step */
const shifted = (part, [x, y]) =>
  shapeOf(new DOMMatrix().translate(x, y).multiply(new DOMMatrix(part.matrix)), part.size);

/** Each layer goes by this step on the card. @param {Part[]} held @param {number[]} step @param {Follow} follow */
export const shifting = (held, step, follow) => () => ({
  steps: held.flatMap((part) => {
    const layer = follow(part.layer);
    return layer ? [[layer.path, along(part.parent_matrix, step)]] : [];
  }),
});

/** @type {Gesture} */
export function moving(grip, point, reach) {
  const { part, held, follow } = grip;
  const marks = [marksOf(part.box, 0), marksOf(part.box, 1)];
  const { step, lines } = snappedStep(grip, point, marks, reach);
  const shapes = held.map((each) => shifted(each, step));
  return { action: "shift", how: shifting(held, step, follow), shapes, lines };
}

/** In a flow, it goes before or after the sibling that is nearest. @type {Gesture} */
export function reordering({ part, start, parts, follow }, point) {
  const { layer } = part;
  /** @param {Part} each */
  const offset = ({ box }) => point.map((at, axis) => at - marksOf(box, axis)[1]);
  const axis = layer.around.parent === "column" ? 1 : 0;
  /** @param {Part} each */
  const distance = (each) =>
    ["row", "column"].includes(layer.around.parent)
      ? Math.abs(offset(each)[axis])
      : Math.hypot(...offset(each));
  const siblings = parts.filter((each) => areSiblings(each, layer) && each.layer.flows);
  const [nearest = part] = siblings.sort((a, b) => distance(a) - distance(b));
  const isAfter = along(part.parent_matrix, offset(nearest))[axis] > 0;
  const edge = isSame(nearest, part)
    ? undefined
    : marksOf(nearest.box, axis)[offset(nearest)[axis] > 0 ? 2 : 0];
  return {
    action: "reorder",
    how() {
      const neighbour = follow(nearest.layer);
      return neighbour && { to: beside(neighbour.path, Number(isAfter)) };
    },
    shapes: [shifted(part, [point[0] - start[0], point[1] - start[1]])],
    lines: axis ? [undefined, edge] : [edge, undefined],
  };
}

/** The opposite corner stays where it is. @param {number[]} corner 0 or 1 on each axis @returns {Gesture} */
export const resizing = (corner) => (grip, point, reach) => {
  const { part } = grip;
  const values = { ...part.layer.inherited, ...part.layer.values };
  const own = new DOMMatrix(part.matrix);
  const held = own.transformPoint({ x: corner[0] * part.size[0], y: corner[1] * part.size[1] });
  const { step, lines } = snappedStep(grip, point, [[held.x], [held.y]], reach);
  const signs = corner.map((side) => side * 2 - 1);
  let growth = along(part.matrix, step).map((by, axis) =>
    Math.max(by * signs[axis], 3 - part.size[axis]),
  );
  if (values.size && part.layer.drawn_kind !== "text")
    growth = growth.map(() => Math.max(...growth));
  const [x, y] = growth.map((by, axis) => (signs[axis] * by) / 2);
  const centre = along(part.parent_matrix, [own.a * x + own.c * y, own.b * x + own.d * y]);
  // At a right angle, its width and height change places.
  const grow = Math.abs(Number(values.rotate)) % 180 === 90 ? growth.toReversed() : growth;
  const size = part.size.map((length, axis) => length + growth[axis]);
  return {
    action: "resize",
    how: { move: centre.map((by, axis) => by - grow[axis] / 2), grow },
    shapes: [shapeOf(own.translate(x - growth[0] / 2, y - growth[1] / 2), size)],
    lines,
  };
};

/** @type {Gesture} */
export function rotating({ part, start }, point, reach) {
  const centre = [marksOf(part.box, 0)[1], marksOf(part.box, 1)[1]];
  /** @param {number[]} at */
  const bearing = (at) => (Math.atan2(at[1] - centre[1], at[0] - centre[0]) * 180) / Math.PI;
  const [was, notch] = [Number(part.layer.values.rotate) || 0, reach ? ANGLE_STEP : 1];
  const turned = Math.round((was + bearing(point) - bearing(start)) / notch) * notch;
  const angle = ((turned + 900) % 360) - 180;
  const [x, y] = part.size.map((length) => length / 2);
  const matrix = new DOMMatrix(part.matrix)
    .translate(x, y)
    .rotate(angle - was)
    .translate(-x, -y);
  return {
    action: "set",
    how: { values: { rotate: angle ? `${angle}` : "" } },
    shapes: [shapeOf(matrix, part.size)],
    lines: [],
  };
}
