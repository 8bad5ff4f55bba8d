// A warrior's line of descent. Only the largest steps are shown at first, and the
// stretches between them open on request, so a line of any length stays readable.

import { button, card, h, heading, hint, load } from '../dom.js';
import { count, counted, score, scoreOf, signed } from '../format.js';
import { Chart } from '../parts/chart.js';
import { difference } from '../parts/code.js';
import { getLineage } from '../api.js';
import { hillOf } from '../run/curves.js';
import { live } from '../live.js';

/** @import {Ancestor, Step} from '../types.js' */

/** @param {import('../main.js').Visit} visit */
export async function lineageView({ id, pin, place, signal }) {
  const line = await getLineage(id, {}, signal);
  pin(line.id);
  /** @type {string[]} The stretches that have been opened. */
  const opened = place.kept.opened ?? [];
  const rough = line.curve.some(ancestor => ancestor.estimated); // So are the gains, then.
  /** @type {Chart<Ancestor>} */
  const chart = new Chart({
    label: 'The score of each ancestor. The arrow keys pick one, and Enter opens it.',
    across: 'steps from the founder', height: 200, x: a => a.place, place, breaks: (a, b) => a.epoch !== b.epoch,
    title: a => `#${a.id}, of generation ${count(a.generation)}`,
    open: a => location.assign(`#/warrior/${a.id}`),
  }, signal);
  const marks = line.curve.filter((a, i) => i > 0 && a.epoch !== line.curve[i - 1].epoch).map(a => ({ x: a.place, label: `epoch ${a.epoch}`, kind: 'epoch' }));
  chart.show(line.curve, [{ name: 'score', whose: a => `against ${hillOf(a)}`, kind: 'best', y: a => a.score }], marks);

  /** @type {(older: Step, younger: Step) => HTMLElement | false} */
  const gap = (older, younger) => {
    const hidden = younger.place - older.place - 1;
    const worth = older.epoch === younger.epoch ? younger.score - younger.gain - older.score : 0;
    const stretch = { from: older.place + 1, to: younger.place - 1 };
    const name = `${stretch.from} to ${stretch.to}`;
    /** @param {boolean} asked by the user just now */
    const open = asked => load(folded, signal, async () => {
      const { steps } = await getLineage(String(line.id), stretch, signal);
      if (asked) {
        opened.push(name);
        place.keep('opened', opened);
        requestAnimationFrame(() => folded.querySelector('a')?.focus({ preventScroll: true }));
      }
      return graph(steps);
    });
    /** @type {HTMLElement} */
    const folded = h('div', {}, h('div', { class: 'gap' },
      button(`Show ${counted(hidden, 'smaller step')}${Math.abs(worth) < 0.005 ? '' : `, worth ${signed(worth)}`}`, () => open(true), { class: 'quiet' })));
    if (opened.includes(name)) open(false);
    return hidden > 0 && folded;
  };
  /** @type {(steps: Step[]) => (HTMLElement | false)[]} */
  const graph = steps => steps.flatMap((step, i) => [i > 0 && gap(steps[i - 1], step), node(step, rough)]).reverse();

  const [founder, last] = [line.curve[0], line.curve[line.curve.length - 1]];
  /** @param {Ancestor} a */
  const end = a => score(a.score) + (founder.epoch === last.epoch ? '' : ` against ${hillOf(a)}`);
  return h('div', {},
    heading(`Lineage of #${line.id}`,
      line.length > 1 ? `${counted(line.length - 1, 'step')} led from ${end(founder)} to ${end(last)}` : 'It is a founder, and has no ancestors.',
      h('a', { class: 'button primary', href: `#/warrior/${line.id}` }, 'Open the warrior')),
    line.length > 1 && card('The climb', null, chart.element),
    card('Steps, the latest first', h('span', { class: 'muted' }, 'A branch leads to a mate’s own line.'),
      hint('A step ', h('del', {}, 'removed'), ' this, and ', h('ins', {}, 'added'), ' this. A ~ marks an estimate.'),
      h('div', { class: 'descent' }, graph(line.steps))));
}

/** @type {(step: Step, rough: boolean) => HTMLElement} */
function node({ id, place, name, generation, score: scored, estimated, gain, operators, mate, changes, epoch, new_hill: newHill }, rough) {
  const change = live.run?.epochs.find(e => e.epoch === epoch)?.change;
  return h('article', { class: `step${mate ? ' crossed' : ''}${gain < 0 ? ' worse' : ''}` },
    h('header', {},
      h('a', { href: `#/warrior/${id}`, 'data-key': `step ${id}` }, `#${id}`),
      h('strong', {}, scoreOf({ score: scored, estimated })),
      place > 0 && !newHill && h('span', { class: 'gain' }, rough && '~', signed(gain)),
      place === 0 ? h('span', { class: 'badge' }, name ? `founder: ${name}` : 'founder') : operators.map(op => h('span', { class: 'badge' }, op)),
      mate ? h('span', {}, 'with ', h('a', { href: `#/lineage/${mate}` }, `#${mate}`)) : null,
      h('span', { class: 'muted when' }, `generation ${count(generation)}`)),
    difference(changes),
    newHill && h('p', { class: 'hint epoch' }, `Epoch ${epoch} began before this step${change ? `: ${change}` : ''}. Scores above and below here cannot be compared.`));
}
