// A tuning: the user's file, what each marker does, and what has been gained.

import { button, card, fill, h, heading, hint, latestOnly, setIdle, tile } from '../dom.js';
import { bytesOf, download } from '../parts/files.js';
import { count, withMargin } from '../format.js';
import { getTuning, rulesOf } from '../api.js';
import { onNews, stateBadge, theRun } from '../live.js';
import { Chart } from '../parts/chart.js';
import { championTiles } from '../run/summary.js';
import { awaited } from '../parts/work.js';
import { differenceTable } from '../parts/scores.js';
import { highlight } from '../parts/code.js';
import { steady } from '../steady.js';

/** @import {Marker, Point, Tuning} from '../types.js' */

/** @param {import('../main.js').Visit} visit */
export async function tuningView({ signal }) {
  let tuning = await getTuning(signal);
  const [badge, figures, source, gain] = [h('span'), h('div', { class: 'tiles' }), h('div', { class: 'code numbered' }), h('div')];
  const panels = tuning.tuning.markers.map(marker => new MarkerPanel(marker, signal));
  const markers = h('div', { class: 'panels' }, panels.map(panel => panel.element));
  const offer = steady(markers, signal);
  const nextGain = latestOnly(signal);
  const again = button('Measure the new champion', () => measure());
  let measured = 0;

  function measure() {
    measured = tuning.champion;
    setIdle(again, true);
    fill(gain, gainOf(tuning, nextGain()));
  }
  function show() {
    const { tried, skipped, choices, markers: now } = tuning.tuning;
    fill(badge, stateBadge());
    fill(figures,
      championTiles(theRun()),
      tile('Choices tried', count(tried), [choices > 0 && `of ${count(choices)}`, skipped > 0 && ` (${count(skipped)} did not assemble)`]));
    fill(source, tuning.lines.map((line, i) => markedLine(line, now.filter(marker => marker.line === i + 1))));
    offer(() => panels.forEach((panel, i) => panel.show(now[i])));
    setIdle(again, measured === tuning.champion);
  }
  show();
  measure();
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
    card('Score against value', null, markers, hint('A band is a 95% interval. The points come from the search’s own short races, so they are estimates.')),
    card('Before and after', again, gain));
}

/** @type {(tuning: Tuning, signal: AbortSignal) => HTMLElement} */
function gainOf({ before, after, champion, rules }, signal) {
  if (before === undefined) return hint('There is nothing from before to compare with. For that, every marker needs a start, such as :12.');
  if (before === after) return hint('Nothing has clearly beaten the start, so your values stay.');
  return awaited('compare', { ...rulesOf(rules), warriors: [before, after], unseen: true }, signal, difference => [
    ...differenceTable(difference, 'Before', 'After'),
    hint('After is ', h('a', { href: `#/warrior/${champion}` }, `#${champion}`), '. Where a match cannot play every placement, these are ones that the search never met.'),
  ]);
}

/** @param {string | null} value */
const valueText = value => (value === null ? 'none' : value || '(empty)');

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

class MarkerPanel {
  /**
   * @param {Marker} marker
   * @param {AbortSignal} signal
   */
  constructor(marker, signal) {
    this.marker = marker;
    this.about = h('p', { class: 'hint' });
    /** @param {number} x */
    const value = x => (this.isList ? this.marker.points.filter(p => p.x === x).map(p => valueText(p.label ?? '')).join() : String(Math.round(x)));
    /** @type {Chart<Point>} */
    this.chart = new Chart({
      label: `Score against the value of ${marker.name}. The arrow keys pick a value.`, across: 'value', height: 190, dots: true,
      x: p => p.x, tick: value, breaks: () => this.isList, title: p => `${this.isList ? '' : 'Around '}${value(p.x)}`,
    }, signal);
    this.element = h('section', { class: 'marker' }, h('h3', {}, marker.name, ' ', h('code', { class: 'muted' }, marker.spelling)), this.about, this.chart.element);
  }

  get isList() {
    return this.marker.points.some(p => p.label);
  }

  /** @param {Marker} marker */
  show(marker) {
    this.marker = marker;
    const { start, best, points, effect, margin } = marker;
    fill(this.about, `Start ${valueText(start)}, best `, h('strong', {}, valueText(best)), '. ',
      points.length < 2 || effect <= margin ? 'No effect is clear yet.' : `A random value costs ${withMargin(effect, margin)}.`);
    this.chart.show(points, [
      { name: 'score', kind: 'best', y: p => p.score },
      { name: 'interval', kind: this.isList ? 'spread apart' : 'spread', y: p => Math.min(p.score + p.margin, 300), low: p => Math.max(p.score - p.margin, 0) },
    ], [{ x: marker.best_at, label: 'best', kind: 'gain' }]);
  }
}
