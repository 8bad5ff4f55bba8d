// The table of the choices of values that a tuning has measured.

import { count, counted, scoreOf } from '../format.js';
import { fill, h, hint } from '../dom.js';
import { Table } from '../parts/table.js';

/** @import {Marker, Trial, Trials} from '../types.js' */

export class TrialTable {
  /** @param {Marker[]} markers */
  constructor(markers) {
    /** @type {Table<Trial>} */
    this.table = new Table([
      { name: 'Choice', kind: 'text', value: t => t.role, show: t => t.role && h('span', { class: 'badge' }, t.role) },
      { name: 'Score', about: 'A ~ marks one from a sample. With few battles it is likely too high.', value: t => t.score, show: t => scoreOf({ score: t.score, estimated: !t.exact }) },
      { name: 'Battles', value: t => t.battles, show: t => count(t.battles) },
      { name: 'Generation', kind: 'extra', value: t => t.generation, show: t => count(t.generation) },
      ...markers.map(({ name }) => ({ name, value: (/** @type {Trial} */ t) => (/^-?\d+$/.test(t.values[name]) ? Number(t.values[name]) : t.values[name]) })),
    ], 'Score');
    this.about = hint();
    this.element = h('div', { id: 'trials' }, this.about, h('div', { class: 'tall' }, this.table.element));
  }

  /** @param {Trials} answer */
  show({ trials, of }) {
    fill(this.about, trials.length < of ? `The best ${count(trials.length)} of ${count(of)} choices that were measured. “brood history --trials” has them all.`
      : `${counted(of, 'choice')} of values, with all the battles that each has played.`);
    this.table.show(trials);
  }
}
