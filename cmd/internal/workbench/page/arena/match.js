// The whole match of the two editors.

import { card, h, load } from '../dom.js';
import { score, tally } from '../format.js';
import { strip, stripLegend } from '../parts/results.js';
import { post } from '../api.js';

/**
 * @param {object} match
 * @param {import('../types.js').Rules} match.rules
 * @param {{name: string, source: string}[]} match.players It is seen from the side of the first.
 * @param {number[]} match.starts
 * @param {(seat: number, start: number) => void} match.open
 * @param {AbortSignal} signal
 */
export const matchCard = ({ rules, players, starts, open }, signal) => card('The whole match', null, load(h('div'), signal, async () => {
  const result = await post('match', { ...rules, warriors: players.map(player => player.source) }, signal);
  return [
    h('p', { id: 'match' }, `${players[0].name} scores `, h('strong', {}, score(result.score)), ` against ${players[1].name}: ${tally(result)}.`),
    strip(result, starts, open),
    stripLegend(starts),
  ];
}, 'Fighting…'));
