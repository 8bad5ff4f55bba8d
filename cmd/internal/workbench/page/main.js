// The router: each view has a URL after the #, and lives until the URL changes.

import { follow, live, onNews } from './live.js';
import { h, load, notice } from './dom.js';
import { Place, recoverEntry } from './place.js';
import { arenaView } from './views/arena.js';
import { chosenRun } from './api.js';
import { lineageView } from './views/lineage.js';
import { populationView } from './views/population.js';
import { runView } from './views/run.js';
import { runsView } from './views/runs.js';
import { tell } from './toast.js';
import { tournamentView } from './views/tournament.js';
import { tuningView } from './views/tuning.js';
import { warriorView } from './views/warrior.js';

/**
 * @typedef {object} Visit
 * @property {string} id what follows the view's name in the URL
 * @property {(id: number) => void} pin puts a warrior's id in place of a name such as "champion", which may pass to another
 * @property {URLSearchParams} query
 * @property {Place} place
 * @property {AbortSignal} signal ends when the user leaves the view
 */

/** @type {Map<string, (visit: Visit) => Promise<Node>>} */
const views = new Map(Object.entries({
  runs: runsView, run: runView, tuning: tuningView, population: populationView, tournament: tournamentView,
  warrior: warriorView, lineage: lineageView, arena: arenaView,
}));

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const place = new Place();
  const [path = '', ...query] = location.hash.replace(/^#\/?/, '').split('?');
  const [given, named = ''] = path.split('/');
  const name = given || firstView();
  const id = named.replace(/^(#|%23)/, '') || 'champion'; // The page shows ids as #89.
  /** @param {number} pinned */
  const pin = pinned => {
    place.rename(`#/${name}/${pinned}`);
    if (!signal.aborted) markTabs(name, String(pinned));
  };

  if (!given) place.rename(`#/${name}`);
  tell('view', '');
  markTabs(name, id);
  document.title = `${name.charAt(0).toUpperCase()}${name.slice(1)} · brood`;
  const view = views.get(name) ?? (async () => notice('There is no such view', h('a', { href: '#/' }, 'Go to the first page')));
  load(main, signal, () => view({ id, pin, query: new URLSearchParams(query.join('?')), place, signal }));
  place.restore(main, signal);

  const hadRun = live.run !== null;
  onNews(signal, change => {
    markTabs(name);
    const isOfAWarrior = name === 'warrior' || name === 'lineage';
    if (name === 'arena' || change === 'figures' || (change === 'hill' && name === 'population')) return;
    if (change === 'run' && hadRun) place.rename(`#/${name}`); // Its ids and generations are another run's.
    route();
    if (isOfAWarrior && hadRun) tell('view', change === 'run' ? 'The file holds another run now.' : 'The run’s hill has changed.', 'calm');
  });
}

function firstView() {
  if (live.runs.length > 0 && !chosenRun) return 'runs';
  if (live.run?.tuning) return 'tuning';
  return live.run || live.error ? 'run' : 'arena';
}

/** @type {(name: string, id?: string) => void} */
function markTabs(name, id) {
  for (const link of document.querySelectorAll('nav a')) {
    const [, view] = link.getAttribute('href')?.split(/[/?]/) ?? [];
    link.ariaCurrent = view === name ? 'page' : null;
    link.toggleAttribute('hidden', (view === 'runs' && live.runs.length === 0) || (view === 'tuning' && !live.run?.tuning));
    if (id && (view === 'warrior' || view === 'lineage')) link.setAttribute('href', `#/${view}/${/^\d+$/.test(id) ? id : 'champion'}`);
  }
}

function keepTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const root = document.documentElement;
  const apply = () => {
    root.dataset.theme = localStorage.getItem('theme') ?? (system.matches ? 'dark' : 'light');
    dispatchEvent(new Event('theme'));
  };
  system.addEventListener('change', apply);
  document.getElementById('theme')?.addEventListener('click', () => {
    const dark = root.dataset.theme !== 'dark';
    if (dark === system.matches) localStorage.removeItem('theme');
    else localStorage.setItem('theme', dark ? 'dark' : 'light');
    apply();
  });
  apply();
}

keepTheme();
history.scrollRestoration = 'manual';
recoverEntry();
await follow();
addEventListener('hashchange', () => {
  route();
  main.focus({ preventScroll: true });
});
route();
