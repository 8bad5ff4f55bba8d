// A folder of runs, in one chart.

import { card, field, fill, h, heading, hint, notice, select } from '../dom.js';
import { compact, count, counted, duration, score, withMargin } from '../format.js';
import { Chart } from '../parts/chart.js';
import { Table } from '../parts/table.js';
import { getRuns } from '../api.js';
import { onNews } from '../live.js';
import { steady } from '../steady.js';

/** @import {Overview, Stats} from '../types.js' */

/** @type {Record<string, (s: Stats) => number | undefined>} */
const measures = { holdout: s => s.holdout, 'best score': s => s.best };

/** @param {import('../main.js').Visit} visit */
export async function runsView({ query, place, signal }) {
  let runs = await getRuns(signal);
  if (runs.length === 0) return notice('No folder of runs is served', ['Name one with ', h('code', {}, 'brood serve --db DIR'), '.'], h('a', { href: '#/' }, 'Go to the first page'));
  const offered = Object.keys(measures).filter(name => runs.some(run => run.history.some(s => measures[name](s) !== undefined)));
  let shown = offered.find(name => name === query.get('show')) ?? offered[0] ?? 'best score';
  /** @type {Chart<number>} */
  const chart = new Chart({
    label: 'Each run’s score by battles. The arrow keys pick a place.', across: 'battles', height: 340,
    x: battles => battles, tick: compact, title: battles => `After ${compact(battles)} battles`,
  }, signal);
  const table = runTable();
  const caveat = hint();

  const draw = () => {
    const ends = runs.map(run => run.history.at(-1)?.battles ?? 0);
    const points = Array.from({ length: 201 }, (_, i) => (i * Math.max(...ends, 1)) / 200);
    chart.show(points, runs.map((run, i) => ({
      name: run.name, kind: `run${i % 8}`,
      y: battles => {
        const reached = battles <= ends[i] + points[1] && run.history.findLast(s => s.battles <= battles);
        return reached ? measures[shown](reached) : undefined;
      },
    })));
    table.show(runs);
    const opponents = shown === 'holdout' ? 'holdout' : 'hill';
    fill(caveat, `These runs differ in their ${opponents} or their rules, so their scores cannot be compared.`);
    caveat.hidden = new Set(runs.filter(run => !run.error).map(run => run[opponents])).size < 2;
  };
  const chooser = field('show', select(offered, shown, name => {
    shown = name;
    place.rename(`#/runs?${new URLSearchParams({ show: name })}`);
    draw();
  }));
  const cards = h('div', {}, card('Progress', chooser, caveat, chart.element), card('The runs', null, table.element));
  const held = h('span', { class: 'muted held' }, 'Held still while you use it.');
  const offer = steady(cards, signal, { waits: waiting => held.classList.toggle('shown', waiting) });
  draw();
  onNews(signal, async () => {
    const now = await getRuns(signal);
    if (JSON.stringify(now) === JSON.stringify(runs)) return;
    runs = now;
    offer(draw);
  });
  return h('div', {}, heading('Runs', `A folder of ${counted(runs.length, 'run')}. The other views show the one that you open.`, held), cards);
}

/** @param {Overview} run */
function stateOf({ error, suspended, running }) {
  if (error) return 'cannot be read';
  if (suspended) return 'suspended';
  return running ? 'running' : 'stopped';
}

function runTable() {
  /** @type {(name: string, value: (s: Stats) => number, show: (s: Stats) => string, kind?: string) => import('../parts/table.js').Column<Overview>} */
  const latest = (name, value, show, kind) => ({ name, kind, value: run => run.history.slice(-1).map(value)[0] ?? 0, show: run => run.history.slice(-1).map(show) });
  /** @type {Table<Overview>} */
  const table = new Table([
    { name: 'Run', kind: 'text name', value: run => run.name, show: run => [
      h('a', { href: `?${new URLSearchParams({ run: run.name })}#/run` }, run.name),
      h('span', { class: stateOf(run) === 'running' ? 'badge live' : 'badge', title: run.error }, stateOf(run)),
    ] },
    { name: 'Seed', kind: 'extra', value: run => run.seed },
    latest('Holdout', s => s.holdout ?? 0, s => (s.holdout === undefined ? '–' : withMargin(s.holdout, s.holdout_margin))),
    latest('Best', s => s.best, s => score(s.best)),
    latest('Generation', s => s.generation, s => count(s.generation), 'extra'),
    latest('Battles', s => s.battles, s => compact(s.battles), 'extra'),
    latest('Bred for', s => s.seconds, s => duration(s.seconds), 'extra'),
  ], 'Run', false);
  return table;
}
