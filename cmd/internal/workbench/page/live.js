// Following the run. One loop asks the server for news, and the views listen.

import { getNews } from './api.js';
import { h } from './dom.js';
import { count } from './format.js';
import { tell } from './toast.js';

/** @import {Run} from './types.js' */

export const live = {
  /** @type {Run | null} */
  run: null,
  /** @type {string[]} The names of the runs, if a folder is served. */
  runs: [],
  /** Why the run cannot be read, if it cannot. */
  error: '',
  /** @type {'open' | 'closed' | 'lost'} A server that has closed gave its last figures first. */
  server: 'open',
};

/** @typedef {'figures' | 'hill' | 'run'} Change the most that has changed */

/** @type {Set<(change: Change) => unknown>} */
const listeners = new Set();
/** Whether a listener may have missed the latest news. */
let owed = false;

const patience = 8000;

/** @type {(milliseconds: number) => Promise<undefined>} */
const sleep = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

/** @type {(signal: AbortSignal, listener: (change: Change) => unknown) => void} */
export function onNews(signal, listener) {
  if (signal.aborted) return;
  listeners.add(listener);
  owed = true; // News may have come while its view was loading.
  signal.addEventListener('abort', () => listeners.delete(listener));
}

/** Returns the run, or fails. */
export function theRun() {
  if (!live.run) throw new Error(live.error || 'there is no run yet');
  return live.run;
}

/** One word for how the run stands. */
export function state() {
  if (live.server === 'lost' || live.error) return 'not live';
  if (live.run?.suspended) return 'suspended';
  if (live.run?.running) return 'running';
  return live.run?.finished ? 'finished' : 'stopped';
}

export const stateBadge = () => h('span', { class: `badge state${state() === 'running' ? ' live' : ''}` }, state());

/** @type {(before: Run | null, now: Run | null) => Change} */
function changeOf(before, now) {
  /** @param {(run: Run) => unknown} part */
  const differs = part => JSON.stringify(before && part(before)) !== JSON.stringify(now && part(now));
  if (differs(run => [run.created, run.game, run.settings, run.traits])) return 'run';
  return differs(run => [run.epoch, run.hill, run.holdout]) ? 'hill' : 'figures';
}

/** @param {boolean} wait */
async function hear(wait) {
  const [before, earlier] = [live.run, JSON.stringify(live)];
  try {
    const news = await getNews(wait, AbortSignal.timeout(patience));
    Object.assign(live, { run: news.error ? before : news.run, runs: news.runs, error: news.error ?? '', server: news.closing ? 'closed' : 'open' });
  } catch {
    if (live.server === 'open') live.server = 'lost';
  }
  if (JSON.stringify(live) === earlier && live.runs.length === 0 && !(owed && live.server === 'open')) return;
  owed = false;
  explainState();
  const told = Promise.all([...listeners].map(async listener => listener(changeOf(before, live.run))));
  const heard = await Promise.race([told.then(() => true, () => false), sleep(patience / 4)]);
  owed ||= !heard;
}

function explainState() {
  const shown = live.run ? ` What is shown is from generation ${count(live.run.generation)}, and may be out of date.` : '';
  if (live.server === 'lost') tell('live', `brood does not answer: it has ended, or is suspended.${shown}`);
  else if (live.server === 'open') tell('live', live.error && `The run cannot be read: ${live.error}.${shown}`);
  else if (live.run?.running) tell('live', `The workbench has been closed.${shown}`, 'calm');
  else tell('live', `The workbench has closed${live.run ? `, and the run’s last generation is ${count(live.run.generation)}` : ''}. “brood serve” opens it again.`, 'calm');
}

/** Returns once the first news has come, and goes on asking. */
export async function follow() {
  await hear(false);
  (async () => {
    for (;;) {
      if (live.server !== 'open') await sleep(3000);
      const listen = () => hear(live.server === 'open');
      // A browser has only six connections to a server, so hidden tabs take turns on one.
      await (document.hidden && navigator.locks ? navigator.locks.request('news', listen) : listen());
    }
  })();
}
