// How numbers are shown.

/** @param {number} n */
export const count = n => n.toLocaleString('en');

/** @type {(n: number, thing: string) => string} */
export const counted = (n, thing) => `${count(n)} ${thing}${n === 1 ? '' : thing.endsWith('s') ? 'es' : 's'}`;

/** @param {number} n */
export const compact = n => n.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** @param {number} n */
export const score = n => n.toFixed(1);

/** @param {number} n */
export const signed = n => (n < 0 ? '−' : '+') + Math.abs(n).toFixed(Math.abs(n) < 1 ? 2 : 1);

/** @param {{wins: number, draws: number, losses: number}} t */
export const tally = t => `${counted(t.wins, 'win')}, ${counted(t.draws, 'draw')}, ${counted(t.losses, 'loss')}`;

/** @param {number} seconds */
export function duration(seconds) {
  const s = Math.round(seconds);
  if (s >= 3600) return `${Math.floor(s / 3600)} h ${Math.floor((s % 3600) / 60)} min`;
  if (s >= 600) return `${Math.floor(s / 60)} min`;
  return s >= 60 ? `${Math.floor(s / 60)} min ${s % 60} s` : `${s} s`;
}

/** @type {(n: number, least: number, most: number) => number} */
export const clamp = (n, least, most) => Math.max(least, Math.min(n, most));

/**
 * Returns about that many round numbers from low to high.
 * @type {(low: number, high: number, about: number, leastStep?: number) => number[]}
 */
export function ticks(low, high, about, leastStep = 0.01) {
  const rough = Math.max((high - low) / about, leastStep);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find(factor => factor * unit >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => Number(((first + i) * step).toPrecision(12)) + 0);
}

/** @type {(n: number, margin?: number) => string} */
export const withMargin = (n, margin) => (margin ? `${score(n)} ± ${score(margin)}` : score(n));

/**
 * A ~ marks a score that is an estimate, from training.
 * @param {{score: number, estimated?: boolean}} scored
 */
export const scoreOf = scored => `${scored.estimated ? '~' : ''}${score(scored.score)}`;

/** @param {number} n */
export const ordinal = n => n + ({ one: 'st', two: 'nd', few: 'rd' }[String(new Intl.PluralRules('en', { type: 'ordinal' }).select(n))] ?? 'th');
