// Scores by group, and the difference between two warriors.

import { count, score, signed, withMargin } from '../format.js';
import { h, hint } from '../dom.js';
import { Table } from './table.js';

/** @import {Difference, Gap, Group, Score} from '../types.js' */

/**
 * Returns nothing unless the hill has several groups.
 * @param {Score} scored
 */
export function groupTable({ groups }) {
  /** @type {Table<Group>} */
  const table = new Table([
    { name: 'Group', kind: 'text name', value: g => g.name },
    { name: 'Score', value: g => g.score, show: g => withMargin(g.score, g.margin) },
    { name: 'Of 300', kind: 'text grow', value: g => g.score, show: g => h('meter', { max: 300, value: g.score, 'aria-label': g.name }) },
  ], 'Score', false);
  return groups.length > 1 && table.show(groups);
}

/**
 * @param {Difference} d
 * @param {string} old what to call the first warrior
 * @param {string} other and the second
 */
export function differenceTable(d, old, other) {
  /** @param {Gap} gap */
  const interval = gap => (gap.low === gap.high ? 'exact' : `${signed(gap.low)} to ${signed(gap.high)}`);
  /** @type {Table<Gap>} */
  const table = new Table([
    { name: 'Against', kind: 'text name', value: gap => gap.name ?? '', show: gap => gap.name ?? h('strong', {}, 'all') },
    { name: old, value: gap => gap.old, show: gap => score(gap.old) },
    { name: other, value: gap => gap.new, show: gap => score(gap.new) },
    { name: 'Difference', value: gap => gap.difference,
      show: gap => [h(gap.differ ? 'strong' : 'span', {}, signed(gap.difference)), h('span', { class: 'muted interval' }, interval(gap))] },
  ]);
  const winner = d.differ ? `${d.difference > 0 ? other : old} is better, by ${score(Math.abs(d.difference))}.`
    : d.low === d.high ? 'There is no difference.' : 'They cannot be told apart.';
  return [
    h('p', { id: 'difference' }, h('strong', {}, d.verdict ?? winner), ` Both played the same ${count(d.placements)} placements against each opponent.`),
    table.show([d, ...(d.groups.length > 1 ? d.groups : []), ...(d.strangers ? [d.strangers] : [])]),
    hint(`The difference is ${other} less ${old}, with its 95% interval. It is bold where that leaves out 0.`),
  ];
}
