// What the arena shows on request: a score, a comparison, proposed markers, or commands.

import { button, card, fill, h, hint, latestOnly, load } from '../dom.js';
import { copyButton, download } from '../parts/files.js';
import { differenceTable, groupTable } from '../parts/scores.js';
import { tally, withMargin } from '../format.js';
import { awaited } from '../parts/work.js';
import { live } from '../live.js';
import { post } from '../api.js';
import { resultsTable } from '../parts/results.js';

/** @import {Rules} from '../types.js' */

/** @typedef {{kind: 'score' | 'compare' | 'mark' | 'commands', player: number}} Choice Its player is counted from 0. */
/** @typedef {{rules: Rules, sources: string[]}} Subject */

/** @param {import('../types.js').Game} game */
export const hillName = game => (game.of_run ? 'the run’s hill' : 'the built-in hill');

/** The place that shows one of them at a time. */
export class Panel {
  /**
   * @param {import('../place.js').Place} place
   * @param {AbortSignal} signal
   * @param {(player: number, text: string) => void} replace puts a text in an editor
   */
  constructor(place, signal, replace) {
    this.replace = replace;
    this.place = place;
    this.next = latestOnly(signal);
    this.subject = '';
    /** @type {Element | null} */
    this.opener = null;
    this.element = h('div', { id: 'panel', tabindex: -1 });
  }

  /**
   * @param {Choice} choice
   * @param {Subject} subject
   */
  show({ kind, player }, { rules, sources }) {
    const signal = this.next();
    /** @param {string} who The hill goes by these very rules, as the figures do. */
    const againstHill = who => {
      const title = h('span', {}, who);
      post('game', rules, signal).then(game => fill(title, `${who} against ${hillName(game)}`), () => {}); // The figures fail alike, and say why.
      return title;
    };
    /** @type {(title: import('../dom.js').Child, content: HTMLElement) => HTMLElement} */
    const closable = (title, content) => card(title, button('Close', () => {
      if (this.opener instanceof HTMLElement) this.opener.focus();
      this.close();
    }), content);
    const cards = {
      score: () => closable(againstHill(`P${player + 1}`), scorePanel(rules, sources[player], signal)),
      compare: () => closable(againstHill('P1 and P2'), comparePanel(rules, sources, signal)),
      mark: () => closable(`Markers for P${player + 1}`, markPanel(rules, sources[player], signal, text => this.replace(player, text))),
      commands: () => closable(`Tune or breed P${player + 1}`, load(h('div'), signal, () => commandPanel(rules, sources[player], signal))),
    };
    this.subject = JSON.stringify([rules, sources]);
    this.place.keep('panel', { kind, player });
    fill(this.element, cards[kind]());
  }

  reveal() {
    this.opener = document.activeElement;
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: 'nearest' });
  }

  /** @param {Subject} subject */
  closeUnless({ rules, sources }) {
    if (JSON.stringify([rules, sources]) !== this.subject) this.close();
  }

  close() {
    this.next();
    this.place.keep('panel', undefined);
    fill(this.element);
  }
}

/** @type {(rules: Rules, source: string, signal: AbortSignal) => HTMLElement} */
const scorePanel = (rules, source, signal) => awaited('score', { ...rules, warriors: [source] }, signal, scored => [
  h('p', { id: 'score' }, 'It scores ', h('strong', {}, withMargin(scored.score, scored.margin)), `: ${tally(scored)}.`),
  groupTable(scored), ...resultsTable(scored, rules, source),
]);

/** @type {(rules: Rules, sources: string[], signal: AbortSignal) => HTMLElement} */
const comparePanel = (rules, sources, signal) =>
  awaited('compare', { ...rules, warriors: sources }, signal, difference => differenceTable(difference, 'P1', 'P2'), 'Fighting until it is clear');

/** @type {(rules: Rules, source: string, signal: AbortSignal, replace: (text: string) => void) => HTMLElement} */
const markPanel = (rules, source, signal, replace) => awaited('mark', { ...rules, warriors: [source] }, signal, ({ text, markers }) => {
  if (markers > 0) replace(text); // That closes this panel.
  return h('p', {}, 'None of its numbers seems free to change. You can still mark one yourself, as in !(10..40):12.');
}, 'Trying which numbers are free');

/** @type {(rules: Rules, source: string, signal: AbortSignal) => Promise<import('../dom.js').Child>} */
async function commandPanel(rules, source, signal) {
  const { file, tune, breed, add, add_hill: addHill } = await post('commands', { ...rules, warriors: [source] }, signal);
  /** @type {(purpose: string, line: string) => HTMLElement | false} */
  const command = (purpose, line) => line !== '' && h('div', { class: 'command' }, h('p', {}, purpose), h('code', { class: 'code' }, line), copyButton(line));
  const stopFirst = live.run?.running ? ' Stop the run first, with Ctrl-C.' : '';
  return [
    h('p', { class: 'tools' }, button(`Download ${file}`, () => download(file, source.replace(/\n?$/, '\n')), { class: 'primary' }),
      'into the folder where brood was started. Then run one of these there:'),
    command('Find better numbers for it.', tune),
    command('Breed from it alone, in a new run.', breed),
    command(`Add it to this run’s population.${stopFirst}`, add),
    command(`Add it to this run’s opponents.${stopFirst}`, addHill),
    hint(add === '' && live.run ? 'It can join the run only under the run’s own game and rules. ' : '', 'The page itself never changes a run.'),
  ];
}
