// An editor is a plain text area, laid over a coloured copy of its text.

import { button, fill, h } from '../dom.js';
import { highlight } from '../parts/code.js';

/** @import {Opponent, Verdict} from '../types.js' */

/** @typedef {{label: string, warriors: Opponent[]}} Shelf a part of the Load menu */

export class Editor {
  /**
   * @param {number} player
   * @param {string} source
   * @param {{edited: () => void, load: (source: string) => void,
   *  champion: () => void, score: () => void, mark: () => void, use: () => void}} on
   */
  constructor(player, source, on) {
    this.copy = h('div', { class: 'code numbered', 'aria-hidden': 'true' });
    this.input = h('textarea', {
      id: `p${player}`, class: 'code', 'aria-label': `P${player}’s source`, 'aria-describedby': `p${player}-verdict`, 'data-key': `p${player}`,
      spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off',
      oninput: () => {
        this.isTyping &&= Math.abs(this.text.length - this.length) <= 1;
        this.changed();
        on.edited();
      },
    });
    /** Whether each change since the last verdict was of one character. The view is then left where the user is working. */
    this.isTyping = false;
    this.length = 0;
    this.window = h('div', { class: 'editor' }, h('div', {}, this.copy, this.input));
    this.name = h('span', { class: 'name' });
    this.verdict = h('p', { id: `p${player}-verdict`, class: 'verdict', role: 'status' });
    this.champion = button('Champion', on.champion, { title: 'Load the run’s champion' });
    this.mark = button('Mark', on.mark, { title: 'Propose markers for the numbers that are free to be tuned' });
    this.actions = [button('Score', on.score, { title: 'Fight it against the whole hill' }), this.mark, button('Tune or breed…', on.use)];
    /** @type {Opponent[]} */
    this.loadable = [];
    this.shelves = '';
    /** @type {HTMLSelectElement} */
    this.loader = h('select', { 'aria-label': `Load P${player}`, onchange: () => on.load(this.loadable[this.loader.selectedIndex - 1].source) });
    this.element = h('section', { class: `card player${player}` },
      h('header', {}, h('h2', {}, h('i', { class: 'dot' }), `P${player}`, this.name), h('div', { class: 'tools' }, this.loader, this.champion)),
      this.window, h('div', { class: 'under' }, h('div', { class: 'tools' }, this.actions), this.verdict));
    this.text = source;
  }

  get text() {
    return this.input.value;
  }

  set text(source) {
    if (source !== this.text) this.input.value = source;
    this.isTyping = false;
    this.changed();
  }

  changed() {
    this.length = this.text.length;
    this.loader.selectedIndex = 1 + this.loadable.findIndex(warrior => warrior.source === this.text);
    this.paint({});
  }

  /**
   * @param {Shelf[]} shelves
   * @param {boolean} hasChampion
   */
  offer(shelves, hasChampion) {
    const loadable = shelves.flatMap(shelf => shelf.warriors);
    this.champion.hidden = !hasChampion;
    if (JSON.stringify(shelves) === this.shelves) return;
    this.shelves = JSON.stringify(shelves);
    this.loadable = loadable;
    fill(this.loader, h('option', { disabled: true }, 'Load…'),
      shelves.map(({ label, warriors }) => warriors.length > 0 && h('optgroup', { label }, warriors.map(({ name }) => h('option', {}, name)))));
    this.loader.selectedIndex = 1 + loadable.findIndex(warrior => warrior.source === this.text);
  }

  /** Scrolls the editor to its mistake. */
  reveal() {
    const wrong = this.copy.querySelector('mark');
    if (!wrong) return;
    const { top, height } = this.window.getBoundingClientRect();
    const offset = wrong.getBoundingClientRect().top - top;
    if (offset < 0 || offset > height - 30) this.window.scrollTop += offset - height / 2;
  }

  /** @param {Verdict} verdict */
  goTo({ line = 1, column = 1 }) {
    const at = this.text.split('\n').slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
    this.input.setSelectionRange(at, at);
    this.input.focus({ preventScroll: true });
    this.reveal();
  }

  /** @param {Verdict} verdict marks its place */
  paint({ line, column = 1 }) {
    fill(this.copy, this.text.split('\n').map((text, i) => {
      if (i + 1 !== line) return h('div', {}, highlight(text));
      const before = [...text].slice(0, column - 1).join('');
      const [wrong = ''] = text.slice(before.length).match(/^(\w+|.)/u) ?? [];
      return h('div', { class: 'wrong' }, highlight(before), h('mark', {}, wrong), highlight(text.slice(before.length + wrong.length)));
    }));
  }

  /** @param {Verdict} verdict */
  judge(verdict) {
    const { error, line, column, name, size } = verdict;
    const wrong = Boolean(error) && this.text.trim() !== '';
    this.paint(wrong ? verdict : {});
    this.input.ariaInvalid = String(wrong);
    for (const action of this.actions) action.disabled = Boolean(error);
    this.mark.disabled ||= Boolean(verdict.markers);
    if (!this.isTyping) this.reveal();
    this.isTyping = true;
    this.verdict.classList.toggle('wrong', wrong);
    fill(this.name, name);
    if (!wrong) fill(this.verdict, error ? 'Empty' : `Size ${size}${verdict.markers ? ', with its markers at their starts' : ''}`);
    else fill(this.verdict, line ? [button(`Line ${line}, column ${column}`, () => this.goTo(verdict), { class: 'link' }), ': '] : null, `${error}.`);
  }
}
