// Two editors, their battle, and their match. The server plays; this page replays.

import { Refusal, arenaLink, getPopulation, getWarrior, named, post } from '../api.js';
import { button, card, fill, h, heading, latestOnly, load, messageOf, notice } from '../dom.js';
import { commandPanel, comparePanel, scorePanel } from '../arena/panels.js';
import { live, onNews } from '../live.js';
import { recall, store } from '../place.js';
import { Editor } from '../arena/editor.js';
import { Settings } from '../arena/settings.js';
import { Undo } from '../arena/undo.js';
import { matchCard } from '../arena/match.js';
import { replay } from '../arena/replay.js';
import { scoreOf } from '../format.js';
import { tell } from '../toast.js';

/** @import {Game, Rules, Verdict} from '../types.js' */
/** @import {Visit} from '../main.js' */

/** @param {string} link */
const queryOf = link => Object.fromEntries(new URLSearchParams(link.slice(link.indexOf('?'))));

/** @param {Visit} visit */
export async function arenaView(visit) {
  const { query, place, signal } = visit;
  // The URL follows the typing only after a pause, and what is stored follows each key.
  const last = queryOf(recall('arena') ?? '?');
  const asked = place.kept.link ? queryOf(place.kept.link) : query.size > 0 ? Object.fromEntries(query) : last;
  const { game: name, p1, p2, start, match, play, ...options } = asked;
  const game = await openGame(name, options, signal);
  // A warrior that the URL lacks is the one that was there last, or one of the hill.
  const lastSources = last.game === game.game ? [last.p1, last.p2] : [];
  const sources = [p1, p2].map((source, i) => source ?? lastSources[i] ?? game.opponents[i]?.source ?? '');
  const arena = new Arena(game, sources, start, visit);
  if (last.game) arena.undo.note([last.p1, last.p2], arena.sources);
  arena.inMatch = [1, 2].find(player => String(player) === match);
  arena.fight(play !== undefined);
  return arena.element;
}

/**
 * Rules that are refused are shown in their fields, to be mended.
 * @type {(name: string | undefined, options: Record<string, string>, signal: AbortSignal) => Promise<Game>}
 */
async function openGame(name, options, signal) {
  const game = await post('game', { game: name }, signal).catch(error => {
    if (!(error instanceof Refusal)) throw error;
    tell('view', `There is no game “${name}” here, so this is another.`, 'calm');
    return post('game', {}, signal);
  });
  for (const option of game.options) option.value = options[option.name] ?? option.value;
  return game;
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
    this.nextPanel = latestOnly(signal);
    this.nextMatch = latestOnly(signal);
    this.nextGame = latestOnly(signal);
    /** The timer of a fight that waits for a pause in the typing. */
    this.pause = 0;
    /** @type {number | undefined} The player in whose match the battle was picked. */
    this.inMatch = undefined;
    /** What the match and the panel that are shown were asked. */
    this.matchOf = '';
    this.panelOf = '';
    this.settings = new Settings(game, start, { edited: () => this.edited(), started: () => this.started(), chose: name => this.chooseGame(name) });
    /** @type {Editor[]} */
    this.editors = sources.map((source, i) => new Editor(i + 1, source, {
      edited: () => this.edited(),
      load: other => this.replace(this.sources.with(i, other)),
      champion: () => getWarrior('champion', 60, signal).then(w => this.replace(this.sources.with(i, named({ ...w, source: w.layout }))), error => this.complain(error)),
      score: () => this.showPanel(`P${i + 1} against ${this.hillName}`, own => scorePanel(this.rules, this.sources[i], own)),
      use: () => this.showPanel(`Tune or breed P${i + 1}`, own => load(h('div'), own, () => commandPanel(this.rules, this.sources[i], own))),
    }));
    this.undo = new Undo(() => this.sources, texts => this.write(texts));
    this.compare = button('Compare on the hill', () => this.showPanel(`P1 and P2 against ${this.hillName}`, own => comparePanel(this.rules, this.sources, own)), { id: 'compare' });
    this.battle = h('div', { onclick: event => this.pause && event.target.id === 'play' && this.fight(true) });
    this.match = h('div');
    this.panel = h('div', { id: 'panel', tabindex: -1 });
    // After a click on a button, Space is for playing, not for pressing that again.
    this.element = h('div', { onclick: event => event.detail > 0 && event.target.closest('button')?.blur() },
      heading('Arena', 'Edit either warrior, and the battle is played again.', this.compare),
      h('section', { class: 'card controls' }, this.settings.fields, this.tools()),
      h('div', { class: 'pair' }, this.editors.map(editor => editor.element)),
      this.panel, this.battle, this.match);
    signal.addEventListener('abort', () => tell('arena', ''));
    onNews(signal, change => change !== 'figures' && this.hillChanged());
  }

  get sources() {
    return this.editors.map(editor => editor.text);
  }

  get rules() {
    return structuredClone(this.settings.rules);
  }

  get hillName() {
    return this.game.of_run ? 'the run’s hill' : 'the built-in hill';
  }

  tools() {
    const randomStart = () => this.setStart(this.game.starts[Math.floor(Math.random() * this.game.starts.length)]);
    const swap = () => {
      this.undo.swap();
      this.write(this.sources.reverse());
    };
    return h('div', { class: 'tools' }, button('Random start', randomStart), button('Swap', swap),
      button('Clear', () => this.replace(['', '']), { id: 'clear' }), this.undo.undo, this.undo.redo);
  }

  /** @param {string} name A warrior stays, unless it is one of the last game's opponents as it was loaded. */
  async chooseGame(name) {
    const [before, signal] = [this.game, this.nextGame()];
    const game = await post('game', { game: name }, signal).catch(error => signal.aborted || this.complain(error));
    if (typeof game !== 'object') return;
    const start = Number(this.settings.given);
    this.settings.showRules(game);
    this.game = game;
    if (start < game.starts[0] || start > game.starts[game.starts.length - 1]) this.settings.give(undefined);
    this.replace(this.sources.map((source, i) => (before.opponents.some(o => o.source === source) ? game.opponents[i]?.source ?? '' : source)));
  }

  hillChanged() {
    this.panelOf = '';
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
    if (seat + 1 !== (this.inMatch ?? 1)) {
      const sources = this.sources.reverse();
      this.undo.swap();
      this.editors.forEach((editor, i) => (editor.text = sources[i]));
    }
    this.inMatch = seat + 1;
    this.settings.give(start);
    this.fight(true);
  };

  /** Stores all that is in the fields and editors, and returns its URL. */
  save() {
    const [p1, p2] = this.sources;
    const link = arenaLink(this.rules, { p1, p2, start: this.settings.given, match: this.inMatch });
    this.place.keep('link', link);
    store('arena', link);
    return link;
  }

  started() {
    this.inMatch = undefined;
    this.edited();
  }

  /** Waits for a pause in the typing, and for any click that has begun. */
  edited() {
    this.nextFight();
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
    if (this.panelOf !== JSON.stringify([this.rules, this.sources])) this.closePanel();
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
    tell('arena', messageOf(error));
  }

  /**
   * Returns the battle, or what keeps it from being played.
   * @type {(rules: Rules, warriors: string[], signal: AbortSignal, atOnce: boolean) => Promise<HTMLElement>}
   */
  play = async (rules, warriors, signal, atOnce) => {
    try {
      this.game = await post('game', rules, signal);
      tell('arena', '');
    } catch (error) {
      this.showMatch(rules, []);
      return this.noBattle(error, signal, button('Use the usual rules', () => this.chooseGame(this.game.game)));
    }
    this.fillMenus(signal);
    const verdicts = await post('check', { ...rules, warriors }, signal);
    verdicts.forEach((verdict, i) => this.editors[i].judge(verdict));
    const unready = verdicts.findIndex(verdict => verdict.error);
    this.compare.disabled = unready >= 0;
    this.showMatch(rules, unready < 0 ? verdicts : []);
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
      .then(tape => replay(tape, signal, atOnce), error => this.noBattle(error, signal, messageOf(error).startsWith('start') && middle));
  };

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
      { label: `From ${this.hillName}`, warriors: this.game.opponents },
      { label: 'From the run’s population', warriors: members.map(m => ({ name: `#${m.id} (${scoreOf(m)})`, source: named(m) })) },
    ];
    if (!signal.aborted) this.editors.forEach(editor => editor.offer(shelves, ofRun));
  }

  /** @type {(rules: Rules, verdicts: Verdict[]) => void} Without verdicts there is no match. One that has not changed is left as it is. */
  showMatch = (rules, verdicts) => {
    const players = verdicts.map((verdict, i) => ({ name: verdict.name ?? '', source: this.sources[i] }));
    if (this.inMatch === 2) players.reverse();
    const question = JSON.stringify([rules, players]);
    if (question === this.matchOf) return;
    this.matchOf = question;
    players.forEach((player, i) => (player.name ||= ['The first warrior', 'the second'][i]));
    const signal = this.nextMatch();
    fill(this.match, players.length > 0 && matchCard({ rules, players, starts: this.game.starts, open: this.pickBattle }, signal));
  };

  /** @type {(title: string, make: (signal: AbortSignal) => HTMLElement) => void} */
  showPanel = (title, make) => {
    if (this.pause) this.fight();
    this.panelOf = JSON.stringify([this.rules, this.sources]);
    fill(this.panel, card(title, button('Close', () => this.closePanel()), make(this.nextPanel())));
    this.panel.focus({ preventScroll: true });
    this.panel.scrollIntoView({ block: 'nearest' });
  };

  closePanel() {
    this.nextPanel();
    this.panelOf = '';
    fill(this.panel);
  }
}
