// The fields for the game, its rules and the start.

import { field, fill, h, select } from '../dom.js';
import { rulesOf } from '../api.js';

/** @import {Game} from '../types.js' */

export class Settings {
  /**
   * @param {Game} game
   * @param {string | undefined} start
   * @param {{edited: () => void, started: () => void, chose: (game: string) => void}} on
   */
  constructor(game, start, on) {
    this.on = on;
    this.rules = rulesOf(game);
    /** The start that the user gave. Without one, the battle has the middle start of the present rules. */
    this.given = start;
    /** @type {Map<string, Record<string, string> | undefined>} The last sound rules of each game. */
    this.earlier = new Map();
    this.games = select(game.games, game.game, on.chose, { id: 'game' });
    this.options = h('span', { class: 'contents' });
    // Fields act as they are typed in. If they waited to be left, the click that leaves one would fall on a changing page.
    /** @type {HTMLInputElement} */
    this.start = h('input', { id: 'start', inputmode: 'numeric', autocomplete: 'off', value: start, oninput: () => {
      this.given = this.start.value.trim() || undefined;
      on.started();
    } });
    this.fields = [field('game', this.games), this.options, field('start', this.start)];
    this.showRules(game);
  }

  /** @param {Game} game */
  showRules(game) {
    this.rules = rulesOf(game);
    this.games.value = game.game;
    /** @type {(name: string, value: string) => void} */
    const set = (name, value) => {
      this.rules.options[name] = value;
      this.on.edited();
    };
    fill(this.options, game.options.map(({ name, value, choices }) => field(name, choices
      ? select(choices, value, chosen => set(name, chosen), { name })
      : h('input', { name, value, spellcheck: 'false', autocomplete: 'off', oninput: event => set(name, event.target.value) }))));
  }

  /** @param {number | undefined} start */
  give(start) {
    this.given = start?.toString();
    this.start.value = this.given ?? '';
  }

  /**
   * Returns the start to play, or undefined if what was given is no whole number of a usable size.
   * @param {Game} game
   */
  startIn({ starts }) {
    const middle = starts[starts.length >> 1];
    this.start.placeholder = String(middle);
    if (this.given === undefined) return middle;
    return /^[+-]?\d{1,15}$/.test(this.given) ? Number(this.given) : undefined;
  }
}
