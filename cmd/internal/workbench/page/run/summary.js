// Where a run stands, in figures and in words.

import { compact, count, counted, duration, score, scoreOf, withMargin } from '../format.js';
import { h, tile } from '../dom.js';
import { state } from '../live.js';

/** @import {Run} from '../types.js' */

/** @param {Run} run */
export const championTiles = ({ champion, stats, holdout }) => [
  stats.holdout !== undefined
    && tile('Against the holdout', withMargin(stats.holdout, stats.holdout_margin), `of 300, against ${counted(holdout.length, 'stranger')}`),
  tile('Against the hill', scoreOf(champion), champion.margin ? 'of 300, from a sample of battles' : 'of 300, the champion’s score'),
];

/** @param {Run} run */
export function tiles(run) {
  const going = state() === 'running';
  const workers = run.workers?.filter(w => !w.refused);
  return [
    ...championTiles(run),
    run.has_gained ? tile('Last gain', `gen. ${count(run.last_gain)}`, `${duration(run.seconds_since_gain)} of breeding ago`)
      : tile('Last gain', 'none yet', run.epoch > 0 ? 'in this epoch' : 'since the run began'),
    tile('Generation', count(run.generation), `${counted(run.population, 'warrior')} alive`),
    tile('Bred for', duration(run.seconds), `${compact(run.battles)} battles`),
    tile(going ? 'Speed' : 'Last speed', run.battles_per_second ? compact(run.battles_per_second) : '–', 'battles a second'),
    workers && tile('Workers', workers.length, `with ${counted(workers.reduce((sum, w) => sum + w.cores, 0), 'core')}`),
    going && (run.seconds_left === undefined ? tile('Time left', '–', 'no limit is known') : tile('Time left', duration(run.seconds_left))),
  ];
}

/** @param {Run} run */
export function whyChampion({ champion, top_scorer: top, settings }) {
  /** @param {{id: number}} member */
  const link = ({ id }) => h('a', { href: `#/warrior/${id}`, 'data-key': `why ${id}` }, `#${id}`);
  if (top.score <= champion.score) return [link(champion), ' is the champion, and no member scores more against the hill.'];
  const fitness = `${score(top.fitness)} against the champion’s ${score(champion.fitness)}`;
  let why = 'It takes the title only once it is clearly fitter.';
  if (top.estimated) why = 'That is an estimate from its training, which may have been lucky. It takes the title only by a clear lead in new battles.';
  else if (settings.coevolve === true) why = 'The title goes by the tournament, in which former champions count, and beaten opponents hardly do.';
  else if (top.fitness < champion.fitness) why = `The title goes by fitness${settings.points ? `, with the points ${settings.points}` : ''}: ${fitness}.`;
  return [link(champion), ' is the champion, though ', link(top), ` scores ${scoreOf(top)} against the hill. ${why}`];
}
