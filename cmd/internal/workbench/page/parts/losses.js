// Stepping through lost battles. On a narrow screen their marks are too thin to be hit.

import { button, fill, h, setIdle } from '../dom.js';
import { recall, store } from '../place.js';
import { count } from '../format.js';

/** @import {Result} from '../types.js' */

/**
 * Returns nothing if no battle was lost.
 * @type {(results: Result[], starts: number[], open: (result: Result, seat: number, start: number) => void) => HTMLElement | false}
 */
export function lossStepper(results, starts, open) {
  const losses = results.toSorted((a, b) => a.score - b.score).flatMap(result => [...result.letters.matchAll(/l/g)]
    .map(({ index }) => ({ result, seat: Math.floor(index / starts.length), start: starts[index % starts.length] })));
  const name = results.map(r => r.letters).join('');
  const last = recall('loss picked');
  let at = last?.name === name ? Number(last.at) : 0;
  const readout = h('span', { class: 'loss-readout', role: 'status' });
  const [back, onward] = [button('◂', () => pick(at - 1), { 'aria-label': 'The loss before' }), button('Next loss ▸', () => pick(at + 1))];

  /** @param {number} index */
  function pick(index) {
    at = index;
    const { result, seat, start } = losses[at];
    fill(readout, `Loss ${count(at + 1)} of ${count(losses.length)}: to ${result.name}, as P${seat + 1} at start ${start}`);
    setIdle(back, at === 0);
    setIdle(onward, at === losses.length - 1);
  }
  if (losses.length === 0) return false;
  pick(at);
  return h('div', { class: 'tools losses' }, back, onward, button('Replay it', () => {
    store('loss picked', { name, at });
    open(losses[at].result, losses[at].seat, losses[at].start);
  }, { 'data-key': 'replay the loss' }), readout);
}
