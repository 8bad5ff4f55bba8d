// Which of a warrior's tokens matter: first an estimate, and on request all battles.

import { button, fill, h, hint, isPlainKey, key } from '../dom.js';
import { clamp, counted, score, signed } from '../format.js';
import { work } from './work.js';

/** @import {Explanation, Line, Token} from '../types.js' */

/** The least drop in score for each level of heat, as "brood explain" has them. */
const heats = [-Infinity, 1, 10, 40];

/** @param {number} drop */
const heatOf = drop => heats.findLastIndex(least => drop >= least);

/** @param {Token} token */
const isUnsure = ({ drop, margin = 0 }) => heatOf(drop - margin) !== heatOf(drop + margin);

export class TokenMap {
  /**
   * @param {import('../api.js').Question} question
   * @param {import('../place.js').Place} place
   * @param {AbortSignal} signal
   * @param {(explanation: Explanation) => void} traced gets each answer that has followed more battles
   */
  constructor(question, place, signal, traced) {
    /** @type {{token: Token, element: HTMLElement}[]} */
    this.tokens = [];
    this.picked = -1;
    this.map = h('div', {
      class: 'code noted tall', hidden: true, tabindex: 0, role: 'application', 'data-key': 'tokens',
      'aria-label': 'Tokens. The left and right arrow keys pick one.', onkeydown: event => this.type(event),
    });
    this.figure = h('p', { id: 'token', class: 'readout', role: 'status' });
    this.notes = h('div');

    let mostTraced = 0;
    /** @type {(whole: boolean, then: (answer: Explanation) => void) => HTMLElement} */
    const explain = (whole, then) => work({
      route: 'explain', question: { ...question, whole }, doing: 'Fighting mutants',
      paused: place.kept.tokensPaused, onPause: paused => place.keep('tokensPaused', paused),
      show: (answer, done) => {
        if (answer.traced > mostTraced) traced(answer);
        mostTraced = Math.max(answer.traced, mostTraced);
        this.show(answer);
        if (done) then(answer);
      },
    }, signal);
    const playAll = () => fill(controls, explain(true, () => {}));
    const offerAll = () => fill(controls, button('Play them all', () => {
      place.keep('allBattles', true);
      playAll().querySelector('button')?.focus();
    }));
    /** @type {HTMLElement} */
    const controls = h('div', {}, explain(false, ({ battles, of }) => battles < of && (place.kept.allBattles ? playAll() : offerAll())));
    this.element = h('div', {}, this.map, this.figure, this.notes, controls);
  }

  /** @param {Explanation} explanation */
  show({ lines, battles, of, traced }) {
    const { scrollTop } = this.map;
    this.tokens = [];
    fill(this.map, lines.map(line => this.row(line)));
    Object.assign(this.map, { hidden: false, scrollTop });
    this.pick(this.picked);
    fill(this.notes,
      h('div', { class: 'legend' }, h('span', {}, 'Mutating a token costs'), heats.map((least, i) => key(`heat${i}`, i ? `${least} or more` : 'under 1')),
        battles < of && key('heat0 unsure', 'dotted: not sure yet')),
      hint(`Beside each line is its share of the steps in ${counted(traced, 'battle')} against each opponent.`),
      h('p', { id: 'sample', class: 'hint' }, battles < of ? `An estimate, from ${battles} of the ${of} battles in each match.` : `From all ${of} battles in each match.`));
  }

  /** @param {Line} line */
  row({ source, tokens, runs, share }) {
    let end = 0;
    const parts = (tokens ?? []).flatMap(token => {
      const [gap, index] = [source.slice(end, token.column - 1), this.tokens.length];
      const pick = () => this.pick(index);
      const element = h('span', { class: `heat${heatOf(token.drop)}${isUnsure(token) ? ' unsure' : ''}`, onpointerenter: pick, onclick: pick }, token.text);
      end = token.column - 1 + token.text.length;
      this.tokens.push({ token, element });
      return [gap, h('wbr'), element];
    });
    const steps = share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`;
    return h('div', { 'data-note': !tokens ? '' : runs ? steps : 'not seen' }, parts, source.slice(end));
  }

  /** @param {number} index */
  pick(index) {
    this.tokens[this.picked]?.element.classList.remove('picked');
    this.picked = index;
    if (!this.tokens[index]) return void fill(this.figure, 'Point at a token, tap it or use the arrow keys to see its figure.');
    const { token, element } = this.tokens[index];
    element.classList.add('picked');
    fill(this.figure, 'Mutating ', h('code', {}, token.text), ' changes the score by ', h('strong', {}, signed(-token.drop)), token.margin ? ` ± ${score(token.margin)}.` : '.');
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const to = { ArrowLeft: this.picked - 1, ArrowRight: this.picked + 1, Home: 0, End: Infinity }[event.key];
    if (to === undefined || !isPlainKey(event)) return;
    event.preventDefault();
    this.pick(clamp(to, 0, this.tokens.length - 1));
    this.tokens[this.picked]?.element.scrollIntoView({ block: 'nearest' });
  }
}
