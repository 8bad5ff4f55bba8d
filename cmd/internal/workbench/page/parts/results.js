// The results of matches, battle by battle. Each battle opens in the arena.

import { fill, h, isPlainKey, key, svg } from '../dom.js';
import { clamp, count, score } from '../format.js';
import { Table } from './table.js';
import { recall, store } from '../place.js';
import { arenaLink } from '../api.js';
import { lossStepper } from './losses.js';

/** @import {Result, Rules, Score} from '../types.js' */

/** @type {Record<string, string>} */
const words = { w: 'win', d: 'draw', l: 'loss' };

/**
 * A strip has a column for each start, and a row for each seat.
 * @param {Result} result
 * @param {number[]} starts
 * @param {(seat: number, start: number) => void} open
 */
export function strip({ letters, name }, starts, open) {
  const n = starts.length;
  const bars = Object.entries(words).map(([letter, word]) => svg('path', {
    class: word,
    d: [0, 1].flatMap(seat => [...letters.slice(seat * n, seat * n + n).matchAll(new RegExp(`${letter}+`, 'g'))]
      .map(run => `M${run.index},${seat * 1.1}h${run[0].length}v1h${-run[0].length}z`)).join(''),
  }));
  const cursor = svg('rect', { class: 'cursor', width: 1, height: 1, visibility: 'hidden' });
  const tip = h('div', { class: 'tip', role: 'status', hidden: true });
  const last = recall('battle opened');
  let [seat, column] = last?.letters === letters ? [last.seat, last.column] : [0, 0];
  const openPicked = () => {
    store('battle opened', { letters, seat, column });
    open(seat, starts[column]);
  };

  /** @param {boolean} shown */
  const point = shown => {
    cursor.setAttribute('visibility', shown ? 'visible' : 'hidden');
    cursor.setAttribute('transform', `translate(${column} ${seat * 1.1})`);
    tip.hidden = !shown;
    fill(tip, `A ${words[letters[seat * n + column]]} as P${seat + 1}, at start ${starts[column]}`);
  };
  /** @param {MouseEvent} event */
  const follow = event => {
    const box = element.getBoundingClientRect();
    seat = event.clientY > box.top + box.height / 2 ? 1 : 0;
    column = clamp(Math.floor(((event.clientX - box.left) / box.width) * n), 0, n - 1);
    point(true);
  };
  /** @param {KeyboardEvent} event */
  const type = event => {
    if (!isPlainKey(event)) return;
    const move = { ArrowLeft: [-1, seat], ArrowRight: [1, seat], ArrowUp: [0, 0], ArrowDown: [0, 1] }[event.key];
    if (event.key === 'Enter') openPicked();
    if (!move) return;
    event.preventDefault();
    [column, seat] = [clamp(column + move[0], 0, n - 1), move[1]];
    point(true);
  };
  const element = h('div', {
    class: 'strip', tabindex: 0, 'data-key': `strip ${name}`, role: 'application', 'aria-label': `Battles against ${name}. The arrow keys pick one, and Enter opens it.`,
    onpointermove: follow, onkeydown: type, onfocus: () => point(true), onblur: () => point(false), onpointerleave: () => point(false),
    onclick: event => {
      follow(event);
      openPicked();
    },
  }, svg('svg', { viewBox: `0 0 ${n} 2.1`, preserveAspectRatio: 'none', 'aria-hidden': 'true' }, bars, cursor), tip);
  return element;
}

/** @param {number[]} starts */
export const stripLegend = starts => h('div', { class: 'legend' }, Object.values(words).map(word => key(word, word)),
  h('span', {}, `Starts run from ${count(starts[0])} to ${count(starts[starts.length - 1])}: as P1 above, as P2 below. A click replays a battle.`));

/**
 * @param {Score} scored
 * @param {Rules} rules
 * @param {string} source the warrior that was scored
 */
export function resultsTable({ opponents, starts }, rules, source) {
  /** @type {(r: Result, seat: number, start?: number) => string} */
  const link = (r, seat, start) => {
    const [p1, p2] = seat === 0 ? [source, r.source] : [r.source, source];
    return arenaLink(rules, { p1, p2, start, match: start === undefined ? undefined : seat + 1 });
  };
  /** @type {(r: Result, seat: number, start: number) => void} */
  const open = (r, seat, start) => location.assign(`${link(r, seat, start)}&play`);
  /** @param {Result} r */
  const name = r => [
    h('a', { href: link(r, 0), 'data-key': `opponent ${r.name}` }, r.name),
    r.holdout ? h('span', { class: 'badge' }, 'holdout') : r.weight !== 1 && h('span', { class: 'badge' }, `counts ${r.weight} times`),
  ];
  /** @type {Table<Result>} */
  const table = new Table(/** @type {import('./table.js').Column<Result>[]} */ ([
    { name: 'Opponent', kind: 'text name', value: r => r.name, show: name },
    { name: 'Group', kind: 'text extra', value: r => r.group ?? '' },
    { name: 'Score', value: r => r.score, show: r => score(r.score) },
    { name: 'Wins', kind: 'extra', value: r => r.wins },
    { name: 'Draws', kind: 'extra', value: r => r.draws },
    { name: 'Losses', kind: 'extra', value: r => r.losses },
    { name: 'By start', kind: 'text grow', value: r => r.letters, show: r => strip(r, starts, (seat, start) => open(r, seat, start)) },
  ]).filter(column => column.name !== 'Group' || new Set(opponents.map(r => r.group)).size > 1), 'Score', false);
  return [stripLegend(starts), lossStepper(opponents, starts, open), table.show(opponents)];
}
