// The whole match of the two editors.

import { card, fill, h, latestOnly, load } from '../dom.js';
import { score, tally } from '../format.js';
import { strip, stripLegend } from '../parts/results.js';
import { lossStepper } from '../parts/losses.js';
import { post } from '../api.js';

export class Match {
  /**
   * @param {(seat: number, start: number) => void} open
   * @param {AbortSignal} signal
   */
  constructor(open, signal) {
    this.open = open;
    this.next = latestOnly(signal);
    this.question = '';
    this.element = h('div');
  }

  /**
   * A match that has not changed is left as it is.
   * @param {import('../types.js').Rules} rules
   * @param {{name?: string, source: string}[]} players It is seen from the side of the first. Without them there is none.
   * @param {number[]} starts
   */
  show(rules, players, starts) {
    const question = { ...rules, warriors: players.map(player => player.source) };
    if (JSON.stringify(question) === this.question) return;
    this.question = JSON.stringify(question);
    const signal = this.next();
    fill(this.element, players.length > 0 && card('The whole match', null, load(h('div'), signal, async () => {
      const result = await post('match', question, signal);
      return [
        h('p', { id: 'match' }, `${players[0].name ?? 'The first warrior'} scores `, h('strong', {}, score(result.score)),
          ` against ${players[1].name ?? 'the other'}: ${tally(result)}.`),
        strip(result, starts, this.open),
        stripLegend(starts),
        lossStepper([result], starts, (_, seat, start) => this.open(seat, start)),
      ];
    }, 'Fighting…')));
  }
}
