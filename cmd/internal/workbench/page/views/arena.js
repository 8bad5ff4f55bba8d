// Two editors, their battle, and their match. The server plays; this page replays.

import { Panel, hillName } from '../arena/panels.js';
import { Refusal, getPopulation, getWarrior, named, post } from '../api.js';
import { button, h, heading, latestOnly, load, messageOf, notice } from '../dom.js';
import { live, onNews } from '../live.js';
import { opening, save } from '../arena/opening.js';
import { Editor } from '../arena/editor.js';
import { Match } from '../arena/match.js';
import { Settings } from '../arena/settings.js';
import { Undo } from '../arena/undo.js';
import { replay } from '../arena/replay.js';
import { scoreOf } from '../format.js';
import { tell } from '../toast.js';

/** @import {Game, Rules} from '../types.js' */
/** @import {Visit} from '../main.js' */

/** @param {Visit} visit */
export async function arenaView(visit) {
  const { game, sources, lastSources, start, inMatch, play } = await opening(visit);
  visit.signal.throwIfAborted();
  const arena = new Arena(game, sources, start, visit);
  if (lastSources) arena.undo.note(lastSources, arena.sources);
  arena.inMatch = inMatch;
  const { panel } = visit.place.kept;
  arena.fight(play);
  if (panel) arena.panel.show(panel, arena.subject);
  return arena.element;
}

class Arena {
  /**
   * @param {Game} game
   * @param {string[]} sources
   * @param {string | undefined} start
   * @param {Visit} visit
   */
  constructor(game, sources, start, { place, signal }) {
    this.game = game;
    this.place = place;
    this.signal = signal;
    this.nextFight = latestOnly(signal);
    this.nextGame = latestOnly(signal);
    /** The timer of a fight that waits for a pause in the typing. */
    this.pause = 0;
    /** @type {number | undefined} The player in whose match the battle was picked. */
    this.inMatch = undefined;
    this.settings = new Settings(game, start, { edited: () => this.edited(), started: () => this.started(), chose: name => this.chooseGame(name) });
    /** @type {Editor[]} */
    this.editors = sources.map((source, i) => new Editor(i + 1, source, {
      edited: () => this.edited(),
      load: other => this.replace(this.sources.with(i, other)),
      champion: () => getWarrior('champion', 60, signal).then(w => this.replace(this.sources.with(i, named({ ...w, source: w.labelled }))), error => this.complain(error)),
      score: () => this.showPanel({ kind: 'score', player: i }),
      mark: () => this.showPanel({ kind: 'mark', player: i }),
      use: () => this.showPanel({ kind: 'commands', player: i }),
    }));
    this.undo = new Undo(() => this.sources, texts => this.write(texts));
    this.compare = button('Compare on the hill', () => this.showPanel({ kind: 'compare', player: 0 }), { id: 'compare' });
    this.battle = h('div', { onclick: event => this.pause && event.target.id === 'play' && this.fight(true) });
    this.match = new Match(this.pickBattle, signal);
    this.panel = new Panel(place, signal, (player, text) => this.replace(this.sources.with(player, text)));
    // After a click on a button, Space is for playing, not for pressing that again.
    this.element = h('div', { onclick: event => event.detail > 0 && event.target.closest('button')?.blur() },
      heading('Arena', 'Edit either warrior, and the battle is played again.', this.compare),
      h('section', { class: 'card controls' }, this.settings.fields, this.tools()),
      h('div', { class: 'pair' }, this.editors.map(editor => editor.element)),
      this.panel.element, this.battle, this.match.element);
    signal.addEventListener('abort', () => tell('arena', ''));
    onNews(signal, change => (change === 'figures' ? this.element.querySelector('select:focus') || this.fillMenus(signal) : this.hillChanged()));
  }

  get sources() {
    return this.editors.map(editor => editor.text);
  }

  get rules() {
    return structuredClone(this.settings.rules);
  }

  get subject() {
    return { rules: this.rules, sources: this.sources };
  }

  tools() {
    const randomStart = () => this.setStart(this.game.starts[Math.floor(Math.random() * this.game.starts.length)]);
    const swap = () => {
      this.swap();
      this.write(this.sources);
    };
    return h('div', { class: 'tools' }, button('Random start', randomStart), button('Swap', swap),
      button('Clear', () => this.replace(['', '']), { id: 'clear' }), this.undo.undo, this.undo.redo);
  }

  /** @param {string} name A warrior stays, unless it is one of another game's opponents as it was loaded. */
  async chooseGame(name) {
    const [before, signal] = [this.game, this.nextGame()];
    const options = name === before.game ? {} : this.settings.earlier.get(name);
    const game = await post('game', { game: name, options }, signal).catch(error => signal.aborted || this.complain(error));
    if (typeof game !== 'object') return void (signal.aborted || (this.settings.games.value = before.game));
    const start = Number(this.settings.given);
    this.settings.showRules(game);
    this.game = game;
    if (start < game.starts[0] || start > game.starts[game.starts.length - 1]) this.settings.give(undefined);
    this.replace(this.sources.map((source, i) => (name !== before.game && before.opponents.some(o => o.source === source) ? game.opponents[i]?.source ?? '' : source)));
  }

  swap() {
    const sources = this.sources.reverse();
    this.editors.forEach((editor, i) => (editor.text = sources[i]));
    this.undo.swap();
  }

  hillChanged() {
    this.panel.close();
    this.fight();
  }

  /** @param {string[]} sources */
  replace(sources) {
    this.undo.note(this.sources, sources);
    this.write(sources);
  }

  /** @param {string[]} sources */
  write(sources) {
    this.editors.forEach((editor, i) => (editor.text = sources[i]));
    this.inMatch = undefined;
    this.fight();
  }

  /** @param {number | undefined} start */
  setStart(start) {
    this.settings.give(start);
    this.inMatch = undefined;
    this.fight();
  }

  /** @type {(seat: number, start: number) => void} The match stays that of the same warrior, whichever editor has it. */
  pickBattle = (seat, start) => {
    if (seat + 1 !== (this.inMatch ?? 1)) this.swap();
    this.inMatch = seat + 1;
    this.settings.give(start);
    this.fight(true);
  };

  save() {
    const [p1, p2] = this.sources;
    return save(this.place, this.rules, { p1, p2, start: this.settings.given, match: this.inMatch });
  }

  started() {
    this.inMatch = undefined;
    this.edited();
  }

  /** Waits for a pause in the typing, and for any click that has begun. */
  edited() {
    this.nextFight();
    this.panel.closeUnless(this.subject);
    this.save();
    clearTimeout(this.pause);
    const fightSoon = () => {
      if (this.element.querySelector('button:active')) this.pause = setTimeout(fightSoon, 100);
      else if (!this.signal.aborted) this.fight();
    };
    this.pause = setTimeout(fightSoon, 350);
  }

  fight(play = false) {
    const signal = this.nextFight();
    clearTimeout(this.pause);
    this.pause = 0;
    this.place.rename(this.save());
    this.panel.closeUnless(this.subject);
    this.battle.style.minHeight = `${this.battle.offsetHeight}px`; // The page does not jump meanwhile.
    load(this.battle, signal, async () => {
      try {
        return await this.play(this.rules, this.sources, signal, play);
      } finally {
        requestAnimationFrame(() => requestAnimationFrame(() => signal.aborted || (this.battle.style.minHeight = '')));
      }
    }, 'Fighting…');
  }

  /** @param {unknown} error */
  complain(error) {
    if (!this.signal.aborted) tell('arena', messageOf(error));
  }

  /**
   * Returns the battle, or what keeps it from being played.
   * @type {(rules: Rules, warriors: string[], signal: AbortSignal, atOnce: boolean) => Promise<HTMLElement>}
   */
  play = async (rules, warriors, signal, atOnce) => {
    try {
      this.game = await post('game', rules, signal);
      this.settings.earlier.set(this.game.game, rules.options);
      tell('arena', '');
    } catch (error) {
      signal.throwIfAborted();
      this.match.show(rules, [], []);
      return this.noBattle(error, signal, button('Use the usual rules', () => this.chooseGame(this.game.game)));
    }
    this.fillMenus(signal);
    const verdicts = await post('check', { ...rules, warriors }, signal);
    verdicts.forEach((verdict, i) => this.editors[i].judge(verdict));
    const unready = verdicts.findIndex(verdict => verdict.error);
    this.compare.disabled = unready >= 0;
    const players = verdicts.map(({ name }, i) => ({ name, source: warriors[i] }));
    this.match.show(rules, unready >= 0 ? [] : this.inMatch === 2 ? players.reverse() : players, this.game.starts);
    if (unready >= 0) {
      return warriors[unready].trim()
        ? notice(`P${unready + 1} has a mistake`, 'It is marked in the editor. The battle begins once it is mended.')
        : notice(`P${unready + 1} is empty`, 'Type or paste a warrior, or load one.');
    }
    const { starts } = this.game;
    const start = this.settings.startIn(this.game);
    const middle = this.settings.given !== undefined && button('Use the middle start', () => this.setStart(undefined));
    if (start === undefined) return this.noBattle(new Refusal(`start must be a whole number, such as ${starts[0]} or ${starts.at(-1)}`, 400), signal, middle);
    return post('battle', { ...rules, warriors, start, in_match: this.inMatch }, signal)
      .then(tape => replay(tape, signal, atOnce, this.bookmark()), error => this.noBattle(error, signal, messageOf(error).startsWith('start') && middle));
  };

  /** The step at which this very battle was left. */
  bookmark() {
    const { link, moment } = this.place.kept;
    return { step: moment?.link === link ? Number(moment.step) : 0, keep: (/** @type {number} */ step) => this.place.keep('moment', { link, step }) };
  }

  /** @type {(error: unknown, signal: AbortSignal, remedy: import('../dom.js').Child) => HTMLElement} */
  noBattle = (error, signal, remedy) => {
    signal.throwIfAborted();
    if (!(error instanceof Refusal)) throw error;
    this.complain(error);
    return notice('No replay', error.message, remedy);
  };

  /** @param {AbortSignal} signal */
  async fillMenus(signal) {
    const ofRun = live.run?.game === this.game.game;
    const members = ofRun ? await getPopulation(signal).catch(() => []) : [];
    const shelves = [
      { label: `From ${hillName(this.game)}`, warriors: this.game.opponents },
      { label: `From the run’s generation ${members[0] ? members[0].generation + members[0].age : ''}`, warriors: members.map(m => ({ name: `#${m.id} (${scoreOf(m)})`, source: named(m) })) },
    ];
    if (!signal.aborted) this.editors.forEach(editor => editor.offer(shelves, ofRun));
  }

  /** @param {import('../arena/panels.js').Choice} choice */
  showPanel(choice) {
    if (this.pause) this.fight();
    this.panel.show(choice, this.subject);
    this.panel.reveal();
  }
}
