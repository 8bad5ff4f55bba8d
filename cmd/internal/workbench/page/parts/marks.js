// The lines across a chart, with labels that do not overlap.

import { svg } from '../dom.js';

/**
 * @typedef {object} Mark
 * @property {number} x
 * @property {string} label
 * @property {string} kind its class
 * @property {number} [y] puts a point on it
 * @property {string} [about] is listed under the chart
 */

const [letterWidth, rowHeight, rows] = [7, 16, 4];

/**
 * A label takes the highest row that has room. If none has, the list under the chart must do.
 * @type {(marks: Mark[], toX: (x: number) => number, toY: (y: number) => number, bottom: number, width: number) => SVGElement[]}
 */
export function drawMarks(marks, toX, toY, bottom, width) {
  /** @type {{row: number, left: number, right: number}[]} */
  const taken = [];
  return marks.flatMap(({ x, y, label, kind }) => {
    const [at, length] = [toX(x), letterWidth * label.length + 8];
    const left = at + length > width ? at - length : at;
    let row = 0;
    while (taken.some(other => other.row === row && other.left < left + length && left < other.right)) row++;
    taken.push({ row, left, right: left + length });
    return [
      svg('line', { class: `across ${kind}`, x1: at, x2: at, y1: 4, y2: bottom }),
      ...(y === undefined ? [] : [svg('circle', { class: `own ${kind}`, cx: at, cy: toY(y), r: 5 })]),
      ...(row < rows ? [svg('text', { class: 'label', x: left + 4, y: 12 + row * rowHeight }, label)] : []),
    ];
  });
}
