// The living warriors: a map of their niches, and a table.

import { arenaLink, getPopulation, named } from '../api.js';
import { button, card, field, fill, h, heading, refill, select, setIdle } from '../dom.js';
import { count, counted, score, scoreOf, withMargin } from '../format.js';
import { live, onNews, stateBadge, theRun } from '../live.js';
import { Table } from '../parts/table.js';
import { steady } from '../steady.js';

/** @import {Member, Run, Trait} from '../types.js' */

/** The members that were shown last, and when their run was made. */
let shown = { members: /** @type {Member[]} */ ([]), created: '' };

/** @param {number} id */
export const lastSeen = id => shown.members.find(m => m.id === id && shown.created === live.run?.created);

/** @param {import('../main.js').Visit} visit */
export async function populationView({ query, place, signal }) {
  const run = theRun();
  const [badge, about, map, legend] = [h('span', {}, stateBadge()), h('span'), h('div', { class: 'niches' }), h('div', { class: 'legend' })];
  const table = memberTable(run);
  const names = run.traits.map(trait => trait.name);
  const axes = ['across', 'down', 'panels'];
  /** @param {number} axis */
  const traitOn = axis => run.traits.find(trait => trait.name === query.get(axes[axis])) ?? run.traits[axis % run.traits.length];
  const drawMap = () => {
    refill(map, nicheTables(shown.members, traitOn(0), traitOn(1), traitOn(2)));
    fill(legend, nicheLegend(shown.members, traitOn(0), traitOn(1)));
  };
  const choosers = axes.map((axis, i) => field(axis, select(names, traitOn(i).name, name => {
    query.set(axis, name);
    place.rename(`#/population?${query}`);
    drawMap();
  })));
  const cards = h('div', {}, card('Niches', choosers, map, legend), card('Warriors', null, table.element));
  const update = button('Up to date', () => offer(undefined, true), { id: 'update' });
  let fetched = -1;
  const offer = steady(cards, signal, {
    touchWaits: true,
    waits: waiting => setIdle(fill(update, waiting ? `Show generation ${count(fetched)}` : 'Up to date'), !waiting),
  });

  /** @param {boolean} forced */
  const refresh = async forced => {
    const { generation, created } = theRun();
    fill(badge, stateBadge());
    if (generation === fetched) return;
    const members = await getPopulation(signal);
    fetched = members[0].generation + members[0].age;
    offer(() => {
      shown = { members, created };
      fill(about, `${counted(members.length, 'warrior')} alive in generation ${count(fetched)} of ${run.file_name}`);
      drawMap();
      table.show(members);
    }, forced);
  };
  await refresh(true);
  // A narrow screen may have room only for empty niches.
  requestAnimationFrame(() => (map.scrollLeft = (map.querySelector('.crowned')?.getBoundingClientRect().right ?? 0) - map.getBoundingClientRect().right + 40));
  onNews(signal, () => refresh(false));
  return h('div', {}, heading(['Population', badge], [about, h('span', { class: 'hint block' }, 'It holds still while you use it.')], h('span', { class: 'update' }, update)), cards);
}

/** @type {(members: Member[], across: Trait, down: Trait, panels: Trait) => HTMLElement[]} */
function nicheTables(members, across, down, panels) {
  const scores = members.map(m => m.score);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  /** @type {(panel: string, row: string, column: string) => HTMLElement} */
  const cell = (panel, row, column) => {
    const here = members.filter(m => m.niche[panels.name] === panel && m.niche[down.name] === row && m.niche[across.name] === column);
    const [best] = here.sort((a, b) => b.score - a.score);
    if (!best) return h('td');
    const shade = Math.round((4 * (best.score - least)) / (most - least || 1));
    const hasChampion = here.includes(members[0]);
    const title = `#${best.id} scores ${scoreOf(best)}${here.length > 1 ? `, the best of ${here.length} here` : ''}${hasChampion ? `. The champion, #${members[0].id}, is here` : ''}`;
    return h('td', {}, h('a', { class: `shade${shade}${hasChampion ? ' crowned' : ''}`, href: `#/warrior/${best.id}`, title, 'aria-label': title, 'data-key': `niche of ${best.id}` }, Math.round(best.score)));
  };
  return panels.levels.map(panel => h('table', {},
    h('caption', {}, h('span', {}, `${panels.name}: `, h('strong', {}, panel))),
    h('tr', {}, h('td'), across.levels.map(level => h('th', { scope: 'col' }, level))),
    down.levels.map(row => h('tr', {}, h('th', { scope: 'row' }, row), across.levels.map(column => cell(panel, row, column))))));
}

/** @type {(members: Member[], across: Trait, down: Trait) => HTMLElement[]} */
function nicheLegend(members, across, down) {
  const scores = members.map(m => m.score);
  return [
    h('span', { class: 'key' }, score(Math.min(...scores)), [0, 1, 2, 3, 4].map(shade => h('i', { class: `shade${shade}` })), score(Math.max(...scores))),
    h('span', {}, `A cell has the best score of its kind${members.some(m => m.estimated) ? ', mostly an estimate' : ''}: ${across.name} across, ${down.name} down. The champion’s has a ring.`),
  ];
}

/** @param {Run} run */
function memberTable(run) {
  /** @type {import('../parts/table.js').Column<Member>[]} */
  const columns = [
    { name: 'Warrior', kind: 'text name', value: m => m.id, show: m => [
      h('a', { href: `#/warrior/${m.id}`, 'data-key': m.id }, `#${m.id} ${m.name ?? ''}`), m === shown.members[0] && h('span', { class: 'badge live' }, 'champion'),
    ] },
    { name: 'Score', about: 'Against the hill. A ~ marks an estimate, from its training.', value: m => m.score, show: scoreOf },
    { name: 'Fitness', about: 'What selection goes by. It counts any league too.', value: m => m.fitness, show: m => withMargin(m.fitness, m.margin) },
    { name: 'Size', kind: 'extra', value: m => m.size },
    { name: 'Age', kind: 'extra', about: 'In generations.', value: m => m.age, show: m => count(m.age) },
    ...run.traits.map(({ name, levels }) => ({
      name: name.charAt(0).toUpperCase() + name.slice(1), kind: 'text extra',
      value: (/** @type {Member} */ m) => levels.indexOf(m.niche[name]), show: (/** @type {Member} */ m) => m.niche[name],
    })),
    { name: 'Fight', kind: 'text', value: m => m.id, show: m => h('a', { href: arenaLink({ game: run.game }, { p1: named(m) }), 'data-key': `fight ${m.id}`, 'aria-label': `Open #${m.id} in the arena` }, 'Arena') },
    { name: 'Source', kind: 'text grow clip extra', value: m => m.source, show: m => h('code', {}, m.source.replaceAll('\n', ' / ')) },
  ];
  return new Table(columns, 'Fitness');
}
