// How a warrior wins and loses, as "brood explain" tells it.

import { count, counted } from '../format.js';
import { h, hint } from '../dom.js';
import { Table } from './table.js';

/** @import {Cause, Explanation, Fate} from '../types.js' */

/** @param {string} line */
const shortened = line => (line.length > 48 ? `${line.slice(0, 47)}…` : line);

/** @param {Explanation} explanation */
export function fates({ fates: all, lines, unit, traced }) {
  /** @type {(title: string, causes: Cause[], battles: number, where: string) => HTMLElement} */
  const list = (title, causes, battles, where) => h('div', {}, h('h3', {}, title), h('ul', {}, (causes ?? []).slice(0, 5).map(c => h('li', {},
    h('b', {}, `${Math.round((100 * c.battles) / battles)}% `), c.words,
    c.line > 0 && [where, h('code', {}, shortened(lines[c.line - 1].written))], 2 * c.stunned > c.battles && ', mostly after a stun'))));
  /** @type {(battles: number, rounds: number) => string} */
  const length = (battles, rounds) => (battles ? count(rounds) : '–');
  /** @type {Table<Fate>} */
  const table = new Table([
    { name: 'Against', kind: 'text name', value: f => f.group || 'all' },
    { name: 'Wins', value: f => f.wins },
    { name: `${unit}s to win`, kind: 'extra', value: f => f.win_rounds, show: f => length(f.wins, f.win_rounds) },
    { name: 'Draws', value: f => f.draws },
    { name: 'Losses', value: f => f.losses },
    { name: `${unit}s to lose`, kind: 'extra', value: f => f.loss_rounds, show: f => length(f.losses, f.loss_rounds) },
    { name: 'Most often dies of', kind: 'text extra', value: f => f.deaths?.[0]?.words ?? '–' },
  ]);
  const [{ wins, losses, kills, deaths }] = all;
  return [
    h('div', { id: 'fates', class: 'pair' },
      list(wins ? `In ${counted(wins, 'win')} it killed by` : 'It won none', kills, wins, ' from '),
      list(losses ? `In ${counted(losses, 'loss')} it died of` : 'It lost none', deaths, losses, ', most often on ')),
    table.show(all),
    hint(`From ${counted(traced, 'battle')} against each opponent, followed step by step. A number of ${unit}s is a median.`),
  ];
}
