// A battle with its controls.

import { button, card, field, fill, h, isPlainKey, key, select, whenShown } from '../dom.js';
import { count, counted } from '../format.js';
import { Cells } from './cells.js';
import { Memory } from './memory.js';
import { Moment } from './moment.js';
import { Timeline } from './timeline.js';
import { highlight } from '../parts/code.js';

/** Steps a second. */
const speeds = [2, 10, 50, 200, 1000, 5000, 20000];

/** @type {(tape: import('../types.js').Tape, signal: AbortSignal, atOnce: boolean, bookmark: {step: number, keep: (step: number) => void}) => HTMLElement} */
export function replay(tape, signal, atOnce, bookmark) {
  const moment = new Moment(tape);
  moment.seek(atOnce ? 0 : bookmark.step);
  const cells = new Cells(moment);
  const memory = new Memory(moment, address => cells.pick(address));
  const timeline = new Timeline(moment, step => stopAt(step));
  const players = h('div', { class: 'pair' });
  const clock = h('p', { id: 'clock', class: 'clock' });
  /** @type {HTMLInputElement} */
  const scrubber = h('input', { type: 'range', max: moment.length, value: 0, 'aria-label': 'Step', oninput: () => stopAt(scrubber.valueAsNumber) });
  const rounds = h('input', { type: 'number', min: 1, value: 10, 'aria-label': `How many ${tape.unit}s` });
  const speed = select(speeds.map(String), String(speeds.find(s => 30 * s >= moment.length) ?? speeds.at(-1)), () => {});
  const play = button('Play', () => (frame ? stopAt(moment.at) : start()), { id: 'play', class: 'primary', title: 'Space' });
  const travel = h('span', { id: 'trip' });
  const { trips } = tape;
  let frame = 0;

  function draw() {
    scrubber.valueAsNumber = moment.at;
    fill(clock, h('strong', {}, `${tape.unit[0].toUpperCase()}${tape.unit.slice(1)} ${count(moment.round)}`), ` · step ${count(moment.at)} of ${count(moment.length)}`, h('span', { class: 'muted' }, lastStep(moment)));
    fill(players, moment.players.map((_, i) => playerPanel(moment, i + 1)));
    fill(travel, tape.texts[trips.text[trips.step.findLastIndex(step => step < moment.at)]] ?? 'Nothing has travelled yet');
    memory.draw();
    cells.draw();
    timeline.point();
  }
  /** @param {number} step */
  function stopAt(step) {
    cancelAnimationFrame(frame);
    frame = 0;
    fill(play, 'Play');
    moment.seek(step);
    bookmark.keep(moment.at);
    draw();
  }
  function start() {
    let [before, position] = [performance.now(), moment.at < moment.length ? moment.at : 0];
    const advance = () => {
      position += (Math.min(performance.now() - before, 200) * Number(speed.value)) / 1000;
      before = performance.now();
      if (position >= moment.length || signal.aborted) return stopAt(Math.floor(position));
      frame = requestAnimationFrame(advance);
      if (Math.floor(position) === moment.at) return;
      moment.seek(Math.floor(position));
      draw();
    };
    fill(play, 'Pause');
    advance();
  }

  /** @type {(label: string, name: string, to: () => number) => HTMLElement} */
  const jump = (label, name, to) => button(label, () => stopAt(to()), { title: name, 'aria-label': name });
  const transport = h('div', { class: 'transport' },
    h('div', { class: 'tools' },
      jump('|◂', 'To the start', () => 0), jump('◂', 'One step back', () => moment.at - 1), play,
      jump('▸', 'One step', () => moment.at + 1), jump('▸|', 'To the end', () => moment.length)),
    h('div', { class: 'tools' },
      jump(`+1 ${tape.unit}`, `One ${tape.unit}`, () => moment.after(1)),
      jump(`+N ${tape.unit}s`, `That many ${tape.unit}s`, () => moment.after(Math.trunc(rounds.valueAsNumber) || 0)), rounds),
    field('steps a second', speed));
  const legend = h('div', { class: 'legend' },
    moment.players.flatMap((_, i) => [key(`wrote player${i + 1}`, `P${i + 1} wrote`), key(`ran player${i + 1}`, `P${i + 1} ran`)]), key('touched', 'the last step'),
    trips.step.length > 0 && h('span', {}, 'In the picture below, ticks on top are rewinds, and those at the bottom other trips and arrivals.'));
  const element = card('The battle', h('strong', { id: 'verdict', role: 'status' }, tape.verdict),
    tape.remembers && h('p', { id: 'remembers', class: 'muted hint' }, 'This is a battle of the match, with P-space as the earlier ones left it.'),
    transport, scrubber, clock,
    trips.step.length > 0 && h('p', { class: 'tools clock' }, jump('Next trip', 'To the next departure or arrival', () => 1 + (trips.step.find(step => step >= moment.at) ?? moment.at - 1)), travel),
    h('div', { class: 'board' }, h('div', {}, memory.element, legend), cells.element), players, timeline.element);

  addEventListener('keydown', event => {
    const typing = event.target instanceof Element && event.target.closest(`input:not([type=range]), textarea, select${event.key === ' ' ? '' : ', .strip'}`);
    const pressing = event.key === ' ' && event.target instanceof Element && event.target.closest('button, summary');
    if (typing || pressing || !isPlainKey(event)) return;
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) stopAt(event.shiftKey ? moment.after(way) : moment.at + way);
    else if (event.key === ' ') play.click();
    else return;
    event.preventDefault();
  }, { signal });
  whenShown(element, signal, () => {
    timeline.draw();
    draw();
    if (!atOnce) return;
    atOnce = false;
    element.scrollIntoView();
    start();
  });
  return element;
}

/** @param {Moment} moment */
function lastStep(moment) {
  const { player, address, next } = moment.tape.steps;
  const step = moment.at - 1;
  if (step < 0) return `Space plays, the arrow keys step, and with Shift they go by ${moment.tape.unit}s.`;
  if (moment.tape.trips.step.includes(step)) return `P${player[step]} travelled, at ${address[step]}.`;
  /** @type {(verb: string, addresses: number[]) => string} */
  const did = (verb, addresses) => (addresses.length ? `, ${verb} ${addresses.slice(0, 6).join(' ')}${addresses.length > 6 ? ' …' : ''}` : '');
  return `P${player[step]} ran ${address[step]}${did('read', moment.touched('reads'))}${did('wrote', moment.touched('writes'))}, and ${next[step] < 0 ? 'ended there' : `went to ${next[step]}`}.`;
}

/** @type {(moment: Moment, player: number) => HTMLElement} */
function playerPanel(moment, player) {
  const { processes, variables } = moment.players[player - 1];
  const address = moment.pointer(player);
  return h('div', { class: `standing player${player}` },
    h('h3', {}, h('b', { class: 'pointer' }, player), h('span', { class: 'name' }, moment.tape.names[player - 1]),
      h('span', { class: 'muted' }, address < 0 ? 'has ended' : `at ${address}`, processes > 1 && `, with ${counted(processes, 'process')}`)),
    h('div', { class: 'code next', title: address >= 0 && moment.text(address) }, address < 0 ? ' ' : highlight(moment.text(address).slice(0, 200))),
    moment.tape.variables && h('div', { class: 'variables' },
      moment.tape.variables.map(name => (variables.get(name) ?? '0') !== '0' && h('code', {}, `${name} = ${variables.get(name)}`)),
      h('span', { class: 'muted' }, [...variables.values()].some(value => value !== '0') ? '' : 'All variables are 0.')));
}
