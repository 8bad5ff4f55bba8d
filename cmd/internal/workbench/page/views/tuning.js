// A tuning: the user's file, what each marker does, and what has been gained.

import { MarkerPanel, valueText } from '../tuning/panel.js';
import { button, card, fill, h, heading, hint, latestOnly, refill, setIdle, tile } from '../dom.js';
import { bytesOf, download } from '../parts/files.js';
import { getTrials, getTuning, rulesOf } from '../api.js';
import { live, onNews, state, stateBadge, theRun } from '../live.js';
import { TrialTable } from '../tuning/trials.js';
import { awaited } from '../parts/work.js';
import { championTiles } from '../run/summary.js';
import { count, score } from '../format.js';
import { differenceTable } from '../parts/scores.js';
import { highlight } from '../parts/code.js';
import { steady } from '../steady.js';

/** @import {Marker, Tuning} from '../types.js' */

/** @param {import('../main.js').Visit} visit */
export async function tuningView({ signal }) {
  let tuning = await getTuning(signal);
  const [badge, figures, source, gain] = [h('span'), h('div', { class: 'tiles' }), h('div', { class: 'code numbered' }), h('div')];
  const panels = tuning.tuning.markers.map(marker => new MarkerPanel(marker, signal));
  const markers = h('div', { class: 'panels' }, panels.map(panel => panel.element));
  const trials = new TrialTable(tuning.tuning.markers);
  const [offer, offerTrials] = [steady(markers, signal), steady(trials.element, signal)];
  const nextGain = latestOnly(signal);
  const verdict = h('p', { id: 'gain' });
  const again = button('Measure the new champion', () => measure());
  /** The champion that the table is about, or 0 while there is none. */
  let measured = 0;
  /** How the run stood when its trials were fetched. They take long to read, so they are not fetched for each generation. */
  let listed = '';

  function measure() {
    const hasGained = tuning.before !== undefined && tuning.before !== tuning.after;
    measured = hasGained ? tuning.champion : 0;
    fill(gain, hasGained && gainOf(tuning, nextGain()));
    showVerdict();
  }
  function showVerdict() {
    refill(verdict, verdictOn(tuning, measured));
    setIdle(again, measured === 0 || measured === tuning.champion);
  }
  function listTrials() {
    const now = `${tuning.champion} ${state()}`;
    if (now === listed) return;
    listed = now;
    getTrials(signal).then(answer => offerTrials(() => trials.show(answer)), () => (listed = '')); // A run that cannot be read has a message of its own.
  }
  function show() {
    const { tried, skipped, choices, markers: now, start_score: startScore } = tuning.tuning;
    fill(badge, stateBadge());
    fill(figures,
      championTiles(theRun()),
      startScore !== undefined && tile('At the start', score(startScore), 'with your own values'),
      tile('Choices tried', count(tried), [choices > 0 && `of ${count(choices)}`, skipped > 0 && ` (${count(skipped)} did not assemble)`]));
    fill(source, tuning.lines.map((line, i) => markedLine(line, now.filter(marker => marker.line === i + 1))));
    offer(() => panels.forEach((panel, i) => panel.show(now[i], tuning.tuning)));
    const mayMeasure = live.server === 'open' && (measured === 0 || state() !== 'running');
    if (mayMeasure && measured !== tuning.champion) measure();
    else showVerdict();
    listTrials();
  }
  show();
  onNews(signal, async () => {
    fill(badge, stateBadge());
    tuning = await getTuning(signal);
    show();
  });
  return h('div', {},
    heading([`Tuning ${tuning.file_name}`, badge], 'Download gives your own file, with the best values put in.',
      button('Download with markers', () => download(`marked-${tuning.file_name}`, bytesOf(tuning.template_bytes))),
      button('Download', () => download(`tuned-${tuning.file_name}`, bytesOf(tuning.file_bytes)), { class: 'primary' })),
    figures,
    card('Your file', h('span', { class: 'muted' }, 'Each marker is followed by its best value.'), source),
    card('Score against value', null, markers, hint(
      `A small point estimates the mean score of the choices that were tried around that value, ${tuning.tuning.swept ? 'whatever the other markers had' : 'with the other markers as the best had them'}. `,
      'It comes from short races, and its band is a 95% interval. A large point is the score of the start or of the champion itself. That may lie far above, since a good value’s neighbours are often bad.')),
    card('Before and after', again, verdict, gain),
    card('Trials', null, trials.element));
}

/** @type {(tuning: Tuning, measured: number) => import('../dom.js').Child} */
function verdictOn({ before, after, champion }, measured) {
  if (before === undefined) return 'There is nothing from before to compare with. For that, every marker needs a start, such as :12.';
  if (before === after) return `Nothing has clearly beaten the start${state() === 'running' ? ' yet' : ', so your values stay'}.`;
  return ['The champion, ', h('a', { href: `#/warrior/${champion}`, 'data-key': 'champion' }, `#${champion}`), ', has beaten the start.',
    measured !== 0 && measured !== champion && ` The figures below are of an earlier one, #${measured}.`];
}

/** @type {(tuning: Tuning, signal: AbortSignal) => HTMLElement} */
const gainOf = ({ before = '', after, champion, rules }, signal) =>
  awaited('compare', { ...rulesOf(rules), warriors: [before, after], unseen: true }, signal, difference => [
    ...differenceTable(difference, 'Before', 'After'),
    hint(`After is #${champion}. Where a match cannot play every placement, these are ones that the search never met.`),
  ]);

/** @type {(line: string, markers: Marker[]) => HTMLElement} */
function markedLine(line, markers) {
  const letters = [...line];
  let end = 0;
  const parts = markers.flatMap(({ column, spelling, start, best }) => {
    const [before, rest] = [letters.slice(end, column - 1).join(''), letters.slice(column - 1).join('')];
    // An EQU that --vary has named has no marker to show, only its value.
    const written = [`${spelling}:${start}`, spelling].find(text => rest.startsWith(text)) ?? rest.match(/^[^\s;]*/)?.[0] ?? '';
    end = column - 1 + [...written].length;
    return [...highlight(before), h('mark', {}, written), h('ins', {}, `→ ${valueText(best)}`)];
  });
  return h('div', {}, parts, highlight(letters.slice(end).join('')));
}
