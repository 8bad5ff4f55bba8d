// The run's champions against each other. Each cell opens its match in the arena.

import { arenaLink, getTournament, named, rulesOf } from '../api.js';
import { button, card, h, heading, hint, notice } from '../dom.js';
import { count, counted, score, tally } from '../format.js';
import { live, onNews } from '../live.js';
import { awaited } from '../parts/work.js';

/** @import {Champion, Rules, Tally} from '../types.js' */

/** @param {import('../main.js').Visit} visit */
export async function tournamentView({ signal }) {
  const { champions, of, champion, rules: game } = await getTournament(signal);
  const rules = rulesOf(game);
  const renew = button('Add the new champion', () => location.reload(), { hidden: true });
  onNews(signal, () => (renew.hidden = live.run?.champion.id === champion));
  const about = of > champions.length ? `${champions.length} of the run’s ${count(of)} champions` : `The run’s ${counted(of, 'champion')}`;
  return h('div', {},
    heading('Tournament', `${about}, each against each other.`, renew),
    champions.length < 2 ? notice('There has been only one champion', 'Once another has taken the title, their match is here.')
      : card('Scores', null,
        hint('A cell has the score, of 300, of its row against its column. A click opens the match. A later champion may lose to an earlier one: the title goes to whichever does best against all opponents.'),
        awaited('matches', { ...rules, warriors: champions.map(c => c.source) }, signal, tallies => matrix(champions, tallies, rules, champion))));
}

/** @type {(champions: Champion[], tallies: Tally[][], rules: Rules, holder: number) => HTMLElement} */
function matrix(champions, tallies, rules, holder) {
  /** @type {(row: Champion, column: Champion, result: Tally) => HTMLElement} */
  const cell = (row, column, result) => {
    if (row === column) return h('td');
    const title = `#${row.id} scores ${score(result.score)} against #${column.id}: ${tally(result)}`;
    return h('td', {}, h('a', {
      class: `shade${Math.min(Math.floor(result.score / 60), 4)}`, href: arenaLink(rules, { p1: named(row), p2: named(column) }),
      title, 'aria-label': title, 'data-key': `${row.id} against ${column.id}`,
    }, Math.round(result.score)));
  };
  /** @param {Champion} c */
  const name = c => [h('a', { class: 'plain', href: `#/warrior/${c.id}` }, `#${c.id}`), c.id === holder ? ', the champion' : `, gen. ${count(c.generation)}`];
  return h('div', { id: 'matrix', class: 'niches' }, h('table', {},
    h('tr', {}, h('td'), champions.map(c => h('th', { scope: 'col' }, `#${c.id}`))),
    champions.map((row, i) => h('tr', {}, h('th', { scope: 'row' }, name(row)), champions.map((column, j) => cell(row, column, tallies[i][j]))))));
}
