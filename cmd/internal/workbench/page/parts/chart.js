// A line chart with values on hover, zoom by dragging, and a click on a point.

import { fill, h, isPlainKey, key, svg, whenShown } from '../dom.js';
import { clamp, count, score, ticks } from '../format.js';
import { drawMarks } from './marks.js';

/** @import {Mark} from './marks.js' */

/**
 * @template P
 * @typedef {object} Series
 * @property {string} name
 * @property {(point: P) => string} [whose] names one point's figure, in place of the name
 * @property {string} kind its class
 * @property {(point: P) => number | undefined} y is undefined where the line has a gap
 * @property {(point: P) => number | undefined} [low] makes it a band, up to y
 */

/**
 * @template P
 * @typedef {object} Plan
 * @property {string} label says what the chart shows, and how it is used
 * @property {string} across names the x axis
 * @property {(point: P) => number} x
 * @property {(x: number) => string} [tick] words a number on the x axis
 * @property {(point: P) => string} title
 * @property {(point: P) => void} [open]
 * @property {(from: number, to: number) => void} [zoom] takes the ends of a stretch, which may lie beyond the points
 * @property {(a: P, b: P) => boolean} [breaks] reports whether no line joins two neighbours
 * @property {number} height
 * @property {boolean} [dots] draws each point, and no legend
 * @property {import('../place.js').Place} [place] keeps the picked point
 */

const margin = { left: 44, right: 16, top: 18, bottom: 40 };

/** @template P */
export class Chart {
  /**
   * @param {Plan<P>} plan
   * @param {AbortSignal} signal
   */
  constructor(plan, signal) {
    this.plan = plan;
    /** @type {{points: P[], series: Series<P>[], marks: Mark[]}} The first series is drawn on top. */
    this.data = { points: [], series: [], marks: [] };
    /** @type {P | undefined} The point under the pointer or the keys. */
    this.picked = undefined;
    /** @type {P | undefined} The point where a drag began. */
    this.anchor = undefined;
    /** @type {P | undefined} The point that was picked before the pointer came down. */
    this.pickedBefore = undefined;
    /** @type {(x: number) => number} */
    this.toX = x => x;
    /** @type {(y: number) => number} */
    this.toY = y => y;
    this.cursor = svg('g');
    this.picture = svg('svg', { height: plan.height, 'aria-hidden': 'true' });
    this.tip = h('div', { class: 'tip', role: 'status', hidden: true });
    /** @type {HTMLElement} */
    this.area = h('div', {
      class: 'chart', tabindex: 0, role: 'application', 'aria-label': plan.label, 'data-key': plan.label,
      onpointerdown: event => this.press(event),
      onpointermove: event => this.pick(this.nearest(event)),
      onpointerup: event => this.release(event),
      onpointercancel: () => this.leave(),
      onpointerleave: event => event.pointerType !== 'touch' && this.leave(),
      onblur: () => this.leave(),
      onfocus: () => this.area.matches(':focus-visible') && this.pickAgain(),
      onkeydown: event => this.type(event),
    }, this.picture, this.tip);
    this.legend = h('div', { class: 'legend' });
    this.notes = h('div', { class: 'muted hint marks' });
    this.element = h('div', {}, this.area, this.legend, this.notes);
    whenShown(this.area, signal, () => this.draw());
  }

  /**
   * @param {P[]} points
   * @param {Series<P>[]} series
   * @param {Mark[]} marks
   */
  show(points, series, marks = []) {
    this.data = { points, series, marks };
    this.include(this.picked);
    fill(this.legend, series.length > 1 && !this.plan.dots && series.map(s => key(s.kind, s.name)));
    fill(this.notes, marks.map(({ about }) => about && h('p', {}, about)));
    this.draw();
  }

  /**
   * Picks a point from earlier data. Thinning may have left it out of these, so it joins them.
   * @param {P | undefined} point
   */
  include(point) {
    const { points } = this.data;
    const { x } = this.plan;
    const at = point === undefined ? -1 : points.findIndex(p => x(p) >= x(point));
    if (point !== undefined && at > 0 && x(points[at]) !== x(point)) points.splice(at, 0, point);
    this.picked = point !== undefined && at >= 0 && x(points[at]) === x(point) ? points[at] : undefined;
  }

  pickAgain() {
    this.include(this.picked ?? this.plan.place?.kept.picked);
    this.draw();
  }

  draw() {
    const { points, series, marks } = this.data;
    const { x, height, tick = count } = this.plan;
    const width = this.area.clientWidth;
    this.area.dataset.points = String(points.length);
    const ys = series.flatMap(s => points.flatMap(p => [s.y(p) ?? [], s.low?.(p) ?? []].flat()));
    if (width === 0 || ys.length === 0) return;
    ys.push(...marks.flatMap(m => m.y ?? []));
    const [least, most] = [ys.reduce((a, b) => Math.min(a, b)), ys.reduce((a, b) => Math.max(a, b))];
    const pad = Math.max((most - least) / 20, 0.5);
    const [low, high] = [least < 0 ? least - pad : Math.max(least - pad, 0), most + pad];
    const reach = [x(points[0]), x(points[points.length - 1]), ...(this.plan.dots ? marks.map(m => m.x) : [])];
    const first = Math.min(...reach);
    const last = Math.max(...reach) > first ? Math.max(...reach) : first + 1;
    const [right, bottom] = [width - margin.right, height - margin.bottom];
    this.toX = value => margin.left + ((value - first) / (last - first)) * (right - margin.left);
    this.toY = value => bottom - ((value - low) / (high - low)) * (bottom - margin.top);

    fill(this.picture,
      ticks(low, high, height / 55).flatMap(y => [
        svg('line', { class: 'rule', x1: margin.left, x2: right, y1: this.toY(y), y2: this.toY(y) }),
        svg('text', { x: margin.left - 8, y: this.toY(y) + 4, 'text-anchor': 'end' }, y),
      ]),
      ticks(first, last, width / (this.plan.dots ? 60 : 100), 1).map(at => svg('text', { x: this.toX(at), y: bottom + 17, 'text-anchor': 'middle' }, tick(at))),
      svg('text', { x: (margin.left + right) / 2, y: height - 4, 'text-anchor': 'middle' }, this.plan.across),
      series.toReversed().flatMap(s => this.line(s)),
      drawMarks(marks.filter(m => first <= m.x && m.x <= last), this.toX, this.toY, bottom, width),
      this.cursor);
    this.pick(this.picked);
  }

  /** @param {Series<P>} series */
  line({ kind, y, low }) {
    /** @type {P[][]} */
    const stretches = [];
    this.data.points.forEach((p, i, all) => {
      if (y(p) === undefined) return;
      if (i === 0 || y(all[i - 1]) === undefined || this.plan.breaks?.(all[i - 1], p)) stretches.push([]);
      stretches[stretches.length - 1].push(p);
    });
    /** @type {(points: P[], value: Series<P>['y']) => string} */
    const corners = (points, value) => points.map(p => `${this.toX(this.plan.x(p)).toFixed(1)},${this.toY(value(p) ?? 0).toFixed(1)}`).join('L');
    const d = stretches.map(points => `M${corners(points, y)}${low ? `L${corners(points.toReversed(), low)}Z` : 'h0'}`).join('');
    const dots = this.plan.dots && !low ? stretches.flat().map(p => svg('circle', { class: kind, cx: this.toX(this.plan.x(p)), cy: this.toY(y(p) ?? 0), r: 2.5 })) : [];
    return [svg('path', { class: `${low ? 'area' : 'line'} ${kind}`, d }), ...dots];
  }

  /** @param {PointerEvent} event */
  nearest(event) {
    const at = event.clientX - this.area.getBoundingClientRect().left;
    const distances = this.data.points.map(p => Math.abs(this.toX(this.plan.x(p)) - at));
    return this.data.points[distances.indexOf(Math.min(...distances))];
  }

  /** @param {P | undefined} p */
  pick(p) {
    const { x, title, height, zoom } = this.plan;
    this.picked = p;
    this.tip.hidden = p === undefined;
    if (p === undefined) return void fill(this.cursor);
    const series = this.data.series.filter(s => s.y(p) !== undefined);
    const at = this.toX(x(p));
    const from = zoom && this.anchor !== undefined ? this.toX(x(this.anchor)) : at;
    fill(this.cursor,
      svg('rect', { class: 'cursor', x: Math.min(at, from), width: Math.max(Math.abs(at - from), 0.1), y: margin.top, height: height - margin.top - margin.bottom }),
      series.map(s => !s.low && svg('circle', { class: s.kind, cx: at, cy: this.toY(s.y(p) ?? 0), r: 4 })));
    fill(this.tip, h('strong', {}, title(p)),
      series.map(s => h('div', {}, key(s.kind, s.whose?.(p) ?? s.name), h('b', {}, s.low && `${score(s.low(p) ?? 0)} to `, score(s.y(p) ?? 0)))));
    const leftward = at > this.area.clientWidth / 2;
    this.tip.style.left = `${clamp(leftward ? at - this.tip.offsetWidth - 12 : at + 12, 0, this.area.clientWidth - this.tip.offsetWidth)}px`;
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0) return;
    this.area.setPointerCapture(event.pointerId);
    this.pickedBefore = this.picked;
    this.anchor = this.nearest(event);
    this.pick(this.anchor);
  }

  /** @param {PointerEvent} event A finger cannot hover, so its first tap only shows the values. */
  release(event) {
    const [anchor, picked, before] = [this.anchor, this.picked, this.pickedBefore];
    this.anchor = undefined;
    if (anchor === undefined || picked === undefined) return;
    /** @type {(a: P, b: P) => number} */
    const apart = (a, b) => Math.abs(this.toX(this.plan.x(a)) - this.toX(this.plan.x(b)));
    const ends = [this.plan.x(anchor), this.plan.x(picked)];
    this.pick(picked);
    if (this.plan.zoom && apart(anchor, picked) > 6) this.plan.zoom(Math.min(...ends), Math.max(...ends));
    else if (event.pointerType !== 'touch') this.open(picked);
    else if (before !== undefined && apart(before, picked) < 16) this.open(before);
  }

  /** @param {P} point */
  open(point) {
    this.plan.place?.keep('picked', point);
    this.plan.open?.(point);
  }

  leave() {
    this.anchor = undefined;
    this.pick(undefined);
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const { points } = this.data;
    const { x, zoom } = this.plan;
    const last = points.length - 1;
    if (!isPlainKey(event) || last < 0) return;
    const at = this.picked === undefined ? last : points.indexOf(this.picked);
    const stride = event.shiftKey ? Math.ceil(last / 20) : 1;
    const to = { ArrowLeft: at - stride, ArrowRight: at + stride, Home: 0, End: last }[event.key];
    const reach = { '+': 1 / 4, '=': 1 / 4, '-': 2, 0: Infinity }[event.key];
    const around = Math.ceil((reach ?? 0) * Math.max(x(points[last]) - x(points[0]), 1));
    if (to !== undefined) this.pick(points[clamp(to, 0, last)]);
    else if (event.key === 'Enter') this.open(points[at]);
    else if (reach && zoom) zoom(x(points[at]) - around, x(points[at]) + around);
    else return;
    event.preventDefault();
  }
}
