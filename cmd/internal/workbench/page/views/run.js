// How a run has gone, and is going.

import { button, card, field, fill, h, heading, hint, latestOnly, refill, select, setIdle } from '../dom.js';
import { count, counted, duration } from '../format.js';
import { curves, marksOf } from '../run/curves.js';
import { leagueTable, operatorTable, settingsList } from '../run/tables.js';
import { onNews, stateBadge, theRun } from '../live.js';
import { tiles, whyChampion } from '../run/summary.js';
import { Chart } from '../parts/chart.js';
import { getHistory } from '../api.js';
import { steady } from '../steady.js';
import { tell } from '../toast.js';

/** @import {Stats} from '../types.js' */

/** @param {import('../main.js').Visit} visit */
export async function runView(visit) {
  const { signal } = visit;
  const first = theRun();
  const [badge, figures, why] = [h('span'), h('div', { class: 'tiles' }), h('p', { id: 'why', class: 'why' })];
  const trend = h('p', { id: 'trend', class: 'why' });
  const [operators, league] = [operatorTable(), leagueTable()];
  const leagueCard = card('League', null,
    hint('These contestants of the tournament have joined the opponents, for fitness but not for scores. An opponent of the hill has a weight of 1.'),
    h('div', { id: 'league' }, league.element));
  const tables = h('div', {}, leagueCard, card('Operators', null, hint('The kinds of edit that make children. Weight is how often each is used now: the edits’ add up to 100%, and so do the crossovers’.'), operators.element));
  const [offerWhy, offerTables] = [steady(why, signal), steady(tables, signal)];
  const progress = await historyCard(visit);

  const show = () => {
    const run = theRun();
    fill(badge, stateBadge());
    fill(figures, tiles(run));
    if (trend.textContent !== run.advice) fill(trend, h('strong', {}, run.advice));
    offerWhy(() => refill(why, whyChampion(run)));
    offerTables(() => {
      leagueCard.hidden = run.settings.coevolve !== true;
      league.show(run.league);
      operators.show(run.operators);
    });
  };
  show();
  onNews(signal, show);
  return h('div', {},
    heading([first.file_name, badge], `${first.game}, against ${counted(first.hill.length, 'opponent')}, with seed ${first.settings.seed}`,
      h('a', { class: 'button primary', href: '#/warrior/champion' }, 'Open the champion')),
    trend, figures, why, progress, tables, card('Settings', null, settingsList(first)));
}

/** @param {URLSearchParams} query */
function stretchOf(query) {
  const given = ['from', 'to'].filter(end => query.has(end));
  const sound = given.filter(end => /^\d{1,15}$/.test(query.get(end) ?? ''));
  if (sound.length < given.length) tell('view', 'The address has a “from” or a “to” that is no generation, so that is left out.', 'calm');
  return Object.fromEntries(sound.map(end => [end, Number(query.get(end))]));
}

/** @param {import('../main.js').Visit} visit */
async function historyCard({ query, place, signal }) {
  let stretch = stretchOf(query);
  let shown = query.get('show') === 'population' ? 'population' : 'champion';
  const fresh = latestOnly(signal);
  const whole = button('Show all', () => zoom(0, Infinity));
  const held = h('span', { class: 'muted held' }, 'Held still while you use it.');
  /** @type {Chart<Stats>} */
  const chart = new Chart({
    label: 'Scores by generation. The arrow keys pick a generation, Enter opens its champion, + and - zoom, and 0 shows all.',
    across: 'generation', height: 340, x: s => s.generation, breaks: (a, b) => a.epoch !== b.epoch, place, zoom,
    title: s => `Generation ${count(s.generation)}, after ${duration(s.seconds)}. Champion: #${s.champion}`,
    open: s => location.assign(`#/warrior/${s.champion}`),
  }, signal);
  const offer = steady(chart.element, signal, { waits: waiting => held.classList.toggle('shown', waiting) });

  /** @param {boolean} forced */
  async function redraw(forced) {
    const run = theRun();
    const points = await getHistory(stretch, forced ? fresh() : signal);
    offer(() => chart.show(points, curves[shown](points), marksOf(run)), forced);
    setIdle(whole, Object.keys(stretch).length === 0);
  }
  /**
   * An end beyond the run's is left open, so that the chart goes on growing.
   * @param {number} from
   * @param {number} to
   */
  function zoom(from, to) {
    stretch = { ...(from > 0 && { from }), ...(to < theRun().generation && { to }) };
    change();
  }
  function change() {
    const choices = Object.entries({ ...stretch, ...(shown !== 'champion' && { show: shown }) });
    place.rename(['#/run', choices.map(pair => pair.join('=')).join('&')].filter(Boolean).join('?'));
    redraw(true).catch(() => {}); // A lost server has a message of its own.
  }

  await redraw(true);
  let drawn = theRun().generation;
  onNews(signal, async () => {
    const { generation } = theRun();
    if (generation !== drawn) await redraw(false);
    drawn = generation;
  });
  const chooser = field('show', select(Object.keys(curves), shown, name => {
    shown = name;
    change();
  }));
  return card('Progress', [held, chooser, whole], chart.element,
    hint(theRun().holdout.length > 0 && 'The holdout is strangers that the run is never bred against, so its curve means the same all night. ',
      'Drag to zoom, or press + and −. A click, a second tap or Enter opens that generation’s champion.'));
}
