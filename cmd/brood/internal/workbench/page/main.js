// The router: each view has a URL after the #, and lives until the URL changes.

import { arenaView } from './views/arena.js';
import { lineageView } from './views/lineage.js';
import { populationView } from './views/population.js';
import { runView } from './views/run.js';
import { warriorView } from './views/warrior.js';
import { h, load, notice } from './dom.js';
import { post } from './api.js';

/**
 * @typedef {object} Visit
 * @property {string} id what follows the view's name in the URL
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal ends when the user leaves the view
 */

/** @type {Map<string, (visit: Visit) => Promise<Node>>} */
const views = new Map(Object.entries({ run: runView, population: populationView, warrior: warriorView, lineage: lineageView, arena: arenaView }));

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [path = '', ...query] = location.hash.replace(/^#\/?/, '').split('?');
  const [name = '', id = 'champion'] = path.split('/');

  for (const link of document.querySelectorAll('nav a')) {
    const [, view] = link.getAttribute('href')?.split('/') ?? [];
    link.ariaCurrent = view === name ? 'page' : null;
    if (view === 'warrior' || view === 'lineage') link.setAttribute('href', `#/${view}/${id}`);
  }
  document.title = name ? `${name.charAt(0).toUpperCase()}${name.slice(1)} · brood` : 'brood';
  scrollTo(0, 0);
  load(main, signal, async () => {
    if (name === '') {
      const { of_run } = await post('game', {}, signal);
      location.replace(of_run ? '#/run' : '#/arena');
      return h('div');
    }
    const view = views.get(name);
    return view ? view({ id, query: new URLSearchParams(query.join('?')), signal }) : notice('There is no such view', h('a', { href: '#/' }, 'Go to the first page'));
  });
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
addEventListener('hashchange', () => {
  route();
  main.focus({ preventScroll: true });
});
route();
