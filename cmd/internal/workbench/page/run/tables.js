// The tables of the Run view.

import { count, score } from '../format.js';
import { Table } from '../parts/table.js';
import { h } from '../dom.js';

/** @import {Operator, Run, Seat} from '../types.js' */

/**
 * The run only counts moves by powers of two, so their median is known to lie within such a step.
 * @param {Operator} o
 */
function typicalMove({ alone, median_move: middle }) {
  /** @param {number} n */
  const rough = n => String(Number(n.toPrecision(2)));
  if (!alone) return '–';
  return middle ? `${rough(middle / Math.SQRT2)} to ${rough(middle * Math.SQRT2)}` : 'under 0.01';
}

export function operatorTable() {
  /** @type {(name: string, about: string, part: (o: Operator) => number, kind?: string) => import('../parts/table.js').Column<Operator>} */
  const share = (name, about, part, kind) => ({
    name, about: `Of the children that it made alone, those that ${about}.`, kind,
    value: o => part(o) / (o.alone || 1), show: o => (o.alone ? `${score((100 * part(o)) / o.alone)}%` : '–'),
  });
  /** @type {Table<Operator>} */
  const table = new Table([
    { name: 'Operator', kind: 'text', value: o => o.name },
    { name: 'Weight', about: 'Its present share of the edits, or of the crossovers.', value: o => o.weight, show: o => `${score(100 * o.weight)}%` },
    { name: 'Tried', kind: 'extra', about: 'The children that it helped to make.', value: o => o.tried, show: o => count(o.tried) },
    { name: 'Kept', about: 'Those that joined the population.', value: o => o.kept, show: o => count(o.kept) },
    share('Better', 'beat their parent', o => o.better),
    share('Same', 'scored as their parent did', o => o.neutral, 'extra'),
    share('Fatal', 'lost over half their parent’s points', o => o.fatal, 'extra'),
    { name: 'Usual change in score', kind: 'extra', about: 'The range that holds the median size of their change in score, whichever way it went.',
      value: o => o.median_move, show: typicalMove },
  ], 'Kept');
  return table;
}

export function leagueTable() {
  /** @type {Table<Seat>} */
  const table = new Table([
    { name: 'Member', kind: 'text', value: s => s.id, show: s => h('a', { href: `#/warrior/${s.id}`, 'data-key': `league ${s.id}` }, `#${s.id}`) },
    { name: 'Born in generation', value: s => s.generation, show: s => count(s.generation) },
    { name: 'Weight', value: s => s.weight, show: s => s.weight.toFixed(2) },
  ], 'Weight');
  return table;
}

/** @param {Run} run */
export function settingsList(run) {
  const weights = Object.entries(run.weights ?? {}).map(([name, weight]) => `${name} counts ${weight} times`);
  const long = {
    hill: run.hill.join(', '), weights: weights.join(', '), holdout: run.holdout.join(', '),
    ...Object.fromEntries(run.epochs.map(e => [`epoch ${e.epoch}`, `from generation ${count(e.generation)}: ${e.change}`])),
  };
  /** @type {(pairs: object, kind?: string) => HTMLElement[]} */
  const items = (pairs, kind) => Object.entries(pairs).filter(([, value]) => value !== '')
    .map(([name, value]) => h('div', { class: kind }, h('dt', {}, name), h('dd', {}, String(value))));
  return h('dl', {}, items(run.settings), items(long, 'whole'));
}
