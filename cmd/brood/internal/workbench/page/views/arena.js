// Two editors, their battle, and their match. The server plays; this page replays.

import { arenaLink, post, rulesOf } from '../api.js';
import { button, card, field, fill, h, heading, latestOnly, load, notice, select } from '../dom.js';
import { resultsTable, strip, stripLegend } from '../parts/results.js';
import { score, tally } from '../format.js';
import { Editor } from '../arena/editor.js';
import { replay } from '../arena/replay.js';

/** @import {Game, Rules} from '../api.js' */

/** @param {import('../main.js').Visit} visit */
export async function arenaView({ query, signal }) {
  const { game: name, p1, p2, start, ...options } = Object.fromEntries(query);
  const game = await post('game', { game: name, options }, signal);
  // For a warrior that its URL lacks, the arena offers one of the hill.
  const sources = [p1, p2].map((source, i) => source ?? game.opponents[i]?.source ?? '');
  return new Arena(game, sources, start, signal).element;
}

class Arena {
  /**
   * @param {Game} game
   * @param {string[]} sources
   * @param {string | undefined} start
   * @param {AbortSignal} signal
   */
  constructor(game, sources, start, signal) {
    this.game = game;
    this.rules = rulesOf(game);
    this.signal = signal;
    this.nextFight = latestOnly(signal);
    this.nextScore = latestOnly(signal);
    this.pause = 0;
    this.start = h('input', { id: 'start', type: 'number', value: start ?? game.starts[game.starts.length >> 1], onchange: () => this.fight() });
    this.editors = sources.map((source, i) => new Editor(i + 1, source, game.opponents, () => this.edited(), () => this.score(i)));
    this.battle = h('div');
    this.match = h('div');
    this.hill = h('div');
    this.element = h('div', {},
      heading('Arena', 'Edit either warrior, and the battle is played again.'),
      h('section', { class: 'card controls' }, this.settings()),
      h('div', { class: 'pair' }, this.editors.map(editor => editor.element)),
      this.hill, this.battle, this.match);
    this.fight();
  }

  get sources() {
    return this.editors.map(editor => editor.text);
  }

  settings() {
    const { game } = this;
    /** @type {(name: string, value: string) => void} */
    const setOption = (name, value) => {
      this.rules.options[name] = value;
      this.fight();
    };
    return [
      field('game', select(game.games, game.game, other => location.assign(`#/arena?${new URLSearchParams({ game: other })}`))),
      ...game.options.map(({ name, value, choices }) => field(name, choices
        ? select(choices, value, chosen => setOption(name, chosen))
        : h('input', { name, value, spellcheck: 'false', onchange: event => setOption(name, event.target.value) }))),
      field('start', this.start),
      h('div', { class: 'tools' },
        button('Random start', () => this.choose(this.game.starts[Math.floor(Math.random() * this.game.starts.length)])),
        button('Swap', () => this.write(this.sources.reverse())),
        button('Clear', () => {
          history.pushState(null, '', location.hash); // Back brings the warriors back.
          this.write(['', '']);
        })),
    ];
  }

  /** @param {string[]} sources */
  write(sources) {
    this.editors.forEach((editor, i) => (editor.text = sources[i]));
    this.fight();
  }

  /** @param {number} start */
  choose(start, sources = this.sources) {
    this.start.value = String(start);
    this.write(sources);
  }

  edited() {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.signal.aborted || this.fight(), 350);
  }

  fight() {
    const signal = this.nextFight();
    const warriors = this.sources;
    const start = Number(this.start.value);
    history.replaceState(null, '', arenaLink(this.rules, warriors[0], warriors[1], start));
    this.nextScore();
    fill(this.hill);
    fill(this.match);
    this.battle.style.minHeight = `${this.battle.offsetHeight}px`; // The page does not jump meanwhile.
    load(this.battle, signal, async () => {
      try {
        return await this.play({ ...structuredClone(this.rules), warriors }, start, signal);
      } finally {
        requestAnimationFrame(() => requestAnimationFrame(() => signal.aborted || (this.battle.style.minHeight = '')));
      }
    }, 'Fighting…');
  }

  /**
   * @param {Rules & {warriors: string[]}} question
   * @param {number} start
   * @param {AbortSignal} signal
   */
  async play(question, start, signal) {
    const [game, verdicts] = await Promise.all([post('game', question, signal), post('check', question, signal)]);
    this.game = game;
    verdicts.forEach((verdict, i) => this.editors[i].judge(verdict));
    const unready = verdicts.findIndex(verdict => verdict.error);
    if (unready >= 0) {
      return question.warriors[unready].trim()
        ? notice(`P${unready + 1} has a mistake`, 'It is marked in the editor. The battle begins once it is mended.')
        : notice(`P${unready + 1} is empty`, 'Type or paste a warrior, or load one from the hill.');
    }
    const tape = await post('battle', { ...question, start }, signal);
    fill(this.match, card('The whole match', null, load(h('div'), signal, async () => {
      const result = await post('match', question, signal);
      return [
        h('p', { id: 'match' }, `${tape.names[0]} scores `, h('strong', {}, score(result.score)), ` against ${tape.names[1]}: ${tally(result)}.`),
        strip(result, game.starts, (seat, at) => this.choose(at, seat ? question.warriors.toReversed() : question.warriors)),
        stripLegend(game.starts),
      ];
    }, 'Fighting…')));
    return replay(tape, signal);
  }

  /** @param {number} player counted from 0 */
  score(player) {
    const signal = this.nextScore();
    const source = this.sources[player];
    const against = this.game.of_run ? 'the run’s hill' : 'the built-in hill';
    fill(this.hill, card(`P${player + 1} against ${against}`, button('Close', () => this.nextScore() && fill(this.hill)), load(h('div'), signal, async () => {
      const scored = await post('score', { ...this.rules, warriors: [source] }, signal);
      return [h('p', { id: 'score' }, 'It scores ', h('strong', {}, score(scored.score)), `: ${tally(scored)}.`), ...resultsTable(scored, this.rules, source)];
    }, 'Fighting…')));
  }
}
