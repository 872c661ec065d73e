// Drawing a dragged edge or centre to those of the card and of the other elements.

// The safe zone's inset, in points.
const SAFE = 9;

/** For each axis, the places that are worth lining up with. @param {number[]} size @param {Box[]} boxes */
export const guidesOf = (size, boxes) =>
  size.map((whole, axis) => [
    ...[0, SAFE, whole / 2, whole - SAFE, whole],
    ...boxes.flatMap((box) => marksOf(box, axis)),
  ]);

/** Its two edges and its centre. @param {Box} box @param {number} axis */
export const marksOf = (box, axis) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2]);

/**
 * The step that brings one of the marks onto a guide, if any is within reach of that.
 * @param {number} step @param {number[]} marks @param {number[]} guides @param {number} reach
 * @returns {{step: number, guide?: number}}
 */
export function snapped(step, marks, guides, reach) {
  const near = marks
    .flatMap((mark) => guides.map((guide) => ({ step: guide - mark, guide })))
    .filter((each) => Math.abs(each.step - step) <= reach);
  return near.sort((a, b) => Math.abs(a.step - step) - Math.abs(b.step - step))[0] ?? { step };
}
