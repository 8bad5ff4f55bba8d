// Score against the value of one marker.

import { fill, h } from '../dom.js';
import { score, withMargin } from '../format.js';
import { Chart } from '../parts/chart.js';

/** @import {Marker, Point, Search} from '../types.js' */

/** @param {string | null} value */
export const valueText = value => (value === null ? 'none' : value || '(empty)');

export class MarkerPanel {
  /**
   * @param {Marker} marker
   * @param {AbortSignal} signal
   */
  constructor(marker, signal) {
    this.marker = marker;
    this.about = h('p', { class: 'hint' });
    /** @param {number} x */
    const value = x => (this.isList ? this.marker.points.filter(p => p.x === x).map(p => valueText(p.label ?? '')).join() : String(Math.round(x)));
    /** @type {Chart<Point>} */
    this.chart = new Chart({
      label: `Score against the value of ${marker.name}. The arrow keys pick a value.`, across: 'value', height: 190, dots: true,
      x: p => p.x, tick: value, breaks: () => this.isList, title: p => `${this.isList ? '' : 'Around '}${value(p.x)}`,
    }, signal);
    this.element = h('section', { class: 'marker' }, h('h3', {}, marker.name, ' ', h('code', { class: 'muted' }, marker.spelling)), this.about, this.chart.element);
  }

  get isList() {
    return this.marker.points.some(p => p.label);
  }

  /**
   * @param {Marker} marker
   * @param {Search} search
   */
  show(marker, { best_score: bestScore, start_score: startScore }) {
    this.marker = marker;
    const { start, best, points, effect, margin } = marker;
    fill(this.about, `Start ${valueText(start)}, best `, h('strong', {}, valueText(best)), '. ',
      points.length < 2 || effect <= margin ? 'No effect is clear yet.' : `A random value costs ${withMargin(effect, margin)}.`);
    this.chart.show(points, [
      { name: 'mean score', kind: 'best', y: p => p.score },
      { name: 'interval', kind: this.isList ? 'spread apart' : 'spread', y: p => Math.min(p.score + p.margin, Math.max(p.score, 300)),
        low: p => Math.max(p.score - p.margin, Math.min(p.score, 0)) },
    ], [
      { x: marker.best_at, y: bestScore, label: `best: ${score(bestScore)}`, kind: 'gain' },
      ...(marker.start_at === null ? [] : [{ x: marker.start_at, y: startScore, label: startScore === undefined ? 'start' : `start: ${score(startScore)}`, kind: 'start' }]),
    ]);
  }
}
