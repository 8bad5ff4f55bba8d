// Long work on the server, with its progress and a way to pause it. The server keeps what it has played.

import { button, failure, fill, h, latestOnly } from '../dom.js';
import { postGradually } from '../api.js';

/** @import {Answers, Question} from '../api.js' */

/**
 * Returns a progress bar, which goes away at the end.
 * @template {keyof Answers} R
 * @param {object} job
 * @param {R} job.route
 * @param {Question} job.question
 * @param {string} job.doing
 * @param {(answer: Answers[R], done: boolean) => void} job.show gets each estimate, and then the answer
 * @param {boolean} [job.paused] at first
 * @param {(paused: boolean) => void} [job.onPause]
 * @param {AbortSignal} signal
 */
export function work({ route, question, doing, show, paused = false, onPause }, signal) {
  const next = latestOnly(signal);
  const bar = h('progress', { 'aria-label': doing });
  const words = h('span', { class: 'muted' }, doing);
  const toggle = button('Pause', () => {
    paused = !paused;
    onPause?.(paused);
    if (paused) next();
    else ask();
    describe();
  });
  const row = h('div', { class: 'work' }, words, bar, toggle);
  const element = h('div', { tabindex: -1 }, row);
  let shown = 'null';

  function describe() {
    fill(toggle, paused ? 'Go on' : 'Pause');
    fill(words, `${paused ? 'Paused' : doing}: ${Math.floor(100 * bar.value)}%`);
  }
  async function ask() {
    const own = next();
    if (!element.contains(row)) fill(element, row);
    try {
      do {
        const { done, progress, answer } = await postGradually(route, question, own);
        if (done && row.contains(document.activeElement)) element.focus({ preventScroll: true });
        if (done) row.remove();
        if (answer !== null && (done || JSON.stringify(answer) !== shown)) show(answer, done);
        if (done) return;
        shown = JSON.stringify(answer);
        bar.value = progress;
        describe();
      } while (!paused);
    } catch (error) {
      if (!own.aborted) fill(element, failure(error, ask));
    }
  }
  ask();
  return element;
}

/**
 * Like work, for an answer that has no estimates, and takes the bar's place.
 * @template {keyof Answers} R
 * @param {R} route
 * @param {Question} question
 * @param {AbortSignal} signal
 * @param {(answer: Answers[R]) => import('../dom.js').Child} draw
 */
export function awaited(route, question, signal, draw, doing = 'Fighting') {
  const answered = h('div');
  return h('div', {}, answered, work({ route, question, doing, show: answer => fill(answered, draw(answer)) }, signal));
}
