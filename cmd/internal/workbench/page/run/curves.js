// What the chart of the Run view draws.

import { count } from '../format.js';

/** @import {Run, Stats} from '../types.js' */
/** @typedef {import('../parts/chart.js').Series<Stats>} Series */

/** @param {(Series | false)[]} all */
const present = all => all.filter(series => series !== false);

/** @type {(middle: number | undefined, margin: number | undefined, side: number) => number | undefined} */
const bound = (middle, margin, side) => middle && middle + side * (margin ?? 0);

/** @param {{epoch: number}} scored */
export const hillOf = ({ epoch }) => (epoch > 0 ? `the hill of epoch ${epoch}` : 'the first hill');

/** @param {Stats[]} points */
function ofChampion(points) {
  const hasHoldout = points.some(s => s.holdout !== undefined);
  return present([
    hasHoldout && { name: 'against the holdout', whose: s => `#${s.champion} against the holdout`, kind: 'holdout', y: s => s.holdout },
    { // An older run has not stored its champions' scores.
      name: 'against the hill', whose: s => `${s.score === undefined ? 'the top scorer' : `#${s.champion}`} against ${hillOf(s)}`,
      kind: hasHoldout ? 'hill' : 'best', y: s => s.score ?? s.best,
    },
    points.some(s => s.holdout_margin) && {
      name: 'the holdout’s 95% interval', kind: 'interval',
      y: s => bound(s.holdout, s.holdout_margin, 1), low: s => bound(s.holdout, s.holdout_margin, -1),
    },
  ]);
}

/** @param {Stats[]} points */
const ofPopulation = points => present([
  { name: 'best score', whose: s => `the top scorer against ${hillOf(s)}`, kind: 'best', y: s => s.best },
  points.some(s => Math.abs(s.fitness - s.best) > 0.01) && { name: 'the champion’s fitness', whose: s => `the fitness of #${s.champion}`, kind: 'fitness', y: s => s.fitness },
  { name: 'median', whose: () => 'the median of all members', kind: 'median', y: s => s.median },
  { name: 'middle half', whose: () => 'the middle half of them', kind: 'spread', y: s => s.q3, low: s => s.q1 },
]);

/** @type {Record<string, (points: Stats[]) => Series[]>} */
export const curves = { champion: ofChampion, population: ofPopulation };

/** @param {Run} run */
export const marksOf = run => [
  ...run.epochs.map(e => ({ x: e.generation, label: `epoch ${e.epoch}`, kind: 'epoch', about: `Epoch ${e.epoch}, from generation ${count(e.generation)}: ${e.change}.` })),
  ...run.holdout_changes.filter(x => !run.epochs.some(e => e.generation === x)).map(x => ({ x, label: 'holdout changed', kind: 'epoch' })),
  ...(run.has_gained ? [{ x: run.last_gain, label: 'last gain', kind: 'gain' }] : []),
];
