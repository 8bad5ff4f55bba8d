// What the arena shows on request: a score, a comparison, or commands.

import { button, card, fill, h, hint, latestOnly } from '../dom.js';
import { copyButton, download } from '../parts/files.js';
import { differenceTable, groupTable } from '../parts/scores.js';
import { tally, withMargin } from '../format.js';
import { awaited } from '../parts/work.js';
import { live } from '../live.js';
import { post } from '../api.js';
import { resultsTable } from '../parts/results.js';

/** @import {Rules} from '../types.js' */

/** The place that shows one of them at a time. */
export class Panel {
  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.next = latestOnly(signal);
    this.subject = '';
    this.element = h('div', { id: 'panel', tabindex: -1 });
  }

  /**
   * @param {string} title
   * @param {unknown} subject all that its content depends on
   * @param {(signal: AbortSignal) => HTMLElement} make
   */
  show(title, subject, make) {
    this.subject = JSON.stringify(subject);
    fill(this.element, card(title, button('Close', () => this.close()), make(this.next())));
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: 'nearest' });
  }

  /** @param {unknown} subject */
  closeUnless(subject) {
    if (JSON.stringify(subject) !== this.subject) this.close();
  }

  close() {
    this.next();
    fill(this.element);
  }
}

/** @type {(rules: Rules, source: string, signal: AbortSignal) => HTMLElement} */
export const scorePanel = (rules, source, signal) => awaited('score', { ...rules, warriors: [source] }, signal, scored => [
  h('p', { id: 'score' }, 'It scores ', h('strong', {}, withMargin(scored.score, scored.margin)), `: ${tally(scored)}.`),
  groupTable(scored), ...resultsTable(scored, rules, source),
]);

/** @type {(rules: Rules, sources: string[], signal: AbortSignal) => HTMLElement} */
export const comparePanel = (rules, sources, signal) =>
  awaited('compare', { ...rules, warriors: sources }, signal, difference => differenceTable(difference, 'P1', 'P2'), 'Fighting until it is clear');

/** @type {(rules: Rules, source: string, signal: AbortSignal) => Promise<import('../dom.js').Child>} */
export async function commandPanel(rules, source, signal) {
  const { file, tune, breed, add, add_hill: addHill, tunable } = await post('commands', { ...rules, warriors: [source] }, signal);
  /** @type {(purpose: string, line: string) => HTMLElement | false} */
  const command = (purpose, line) => line !== '' && h('div', { class: 'command' }, h('p', {}, purpose), h('code', { class: 'code' }, line), copyButton(line));
  const stopFirst = live.run?.running ? ' Stop the run first, with Ctrl-C.' : '';
  return [
    h('p', { class: 'tools' }, button(`Download ${file}`, () => download(file, source.replace(/\n?$/, '\n')), { class: 'primary' }),
      'into the folder where brood was started. Then run one of these there:'),
    command(tunable ? 'Find better numbers for it.' : 'Find better numbers for it. First mark those that may vary, as in !(10..40):12.', tune),
    command('Breed from it alone, in a new run.', breed),
    command(`Add it to this run’s population.${stopFirst}`, add),
    command(`Add it to this run’s opponents.${stopFirst}`, addHill),
    hint(add === '' && live.run ? 'It can join the run only under the run’s own game and rules. ' : '', 'The page itself never changes a run.'),
  ];
}
