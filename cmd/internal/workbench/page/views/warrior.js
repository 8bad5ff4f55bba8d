// One warrior: its source, which tokens matter, and whom it beats.

import { Refusal, arenaLink, getWarrior, named, post, rulesOf } from '../api.js';
import { button, card, fill, h, heading, hint, tile } from '../dom.js';
import { bytesOf, copyButton, download } from '../parts/files.js';
import { compact, count, ordinal, score, scoreOf, tally, withMargin } from '../format.js';
import { live, onNews } from '../live.js';
import { TokenMap } from '../parts/tokens.js';
import { awaited } from '../parts/work.js';
import { fates } from '../parts/fates.js';
import { groupTable } from '../parts/scores.js';
import { lastSeen } from './population.js';
import { listing } from '../parts/code.js';
import { resultsTable } from '../parts/results.js';

/** @import {Rules, Score, Warrior} from '../types.js' */

/** @param {import('../main.js').Visit} visit */
export async function warriorView({ id, pin, place, signal }) {
  const columns = innerWidth < 700 ? 36 : 60;
  const w = await getWarrior(id, columns, signal).catch(error => pruned(id, error, signal));
  pin(w.id);
  const rules = rulesOf(w.rules);
  const question = { ...rules, warriors: [w.labelled] };
  const [badge, scoreTile, standing] = [h('span'), h('div'), h('div', {}, hint('This follows from its results below.'))];
  const story = h('div', {}, hint('Its battles are being followed, step by step.'));
  const showTitle = () => fill(badge, live.run?.champion.id === w.id ? h('span', { class: 'badge live' }, 'champion')
    : !w.alive && h('span', { class: 'badge' }, 'no longer alive'));
  showTitle();
  onNews(signal, showTitle);
  fill(scoreTile, tile('Score, of 300', scoreOf(w), w.estimated ? 'an estimate, from its training' : 'as the run stored it'));

  const results = awaited('score', question, signal, scored => {
    fill(scoreTile, tile('Score, of 300', withMargin(scored.score, scored.margin), tally(scored)));
    fill(standing, standingOf(scored, rules, signal), groupTable(scored));
    return resultsTable(scored, rules, named(w));
  });
  return h('div', {},
    heading([`#${w.id} ${w.name}`, badge], w.file_name ? origin(w) : 'Its line has died out since the population was shown, so the run no longer keeps it.',
      w.file_name && h('a', { class: 'button', href: `#/lineage/${w.id}` }, 'Lineage'),
      h('a', { class: 'button primary', href: arenaLink(rules, { p1: named({ ...w, source: w.labelled }) }) }, 'Open in the arena')),
    h('div', { class: 'tiles' }, scoreTile, tile('Size', w.size), tile('Born in generation', count(w.generation))),
    w.parts.length > 0 && h('p', { id: 'parts', class: 'tools why' }, w.edited ? 'Its tokens have been edited since it was made of' : 'It is made of',
      w.parts.map(part => h('span', { class: 'badge' }, part))),
    h('div', { class: 'pair' },
      card('Source', [copyButton(w.file_text), w.file_name && button('Download', () => download(w.file_name, bytesOf(w.file_bytes)))], listing(w.labelled)),
      card('Standing', null, standing)),
    card('How it wins and loses', null, story),
    card('Which tokens matter', null, new TokenMap(question, place, signal, explanation => fill(story, fates(explanation))).element),
    card('Results', null, results));
}

/**
 * A live run may drop a member between its being shown and the click on it. What the Population view knew of it is still of use.
 * @type {(id: string, error: unknown, signal: AbortSignal) => Promise<Warrior>}
 */
async function pruned(id, error, signal) {
  const member = lastSeen(Number(id));
  if (!member || !(error instanceof Refusal) || error.status !== 404) throw error;
  return {
    name: '', parts: [], ...member, author: '', parents: [], operators: [], alive: false, is_champion: false, edited: false, good_start: false,
    layout: member.source, labelled: member.source, file_text: member.source, file_name: '', file_bytes: '', rules: await post('game', { game: live.run?.game }, signal),
  };
}

/** @param {Warrior} w */
function origin({ parents, operators, name, author, good_start: isGoodStart }) {
  if (isGoodStart) return 'A good start that comes with brood, unchanged';
  if (parents.length === 0) return name ? `A founder${author ? `. Its author: ${author}` : ''}` : 'A founder that brood made';
  return ['Bred from ', ...parents.flatMap((id, i) => [i > 0 && ' and ', h('a', { href: `#/warrior/${id}` }, `#${id}`)]), ` by ${operators.join(', ')}`];
}

/** @type {(scored: Score, rules: Rules, signal: AbortSignal) => HTMLElement[]} */
function standingOf(scored, rules, signal) {
  const hill = scored.opponents.filter(o => !o.holdout);
  const [beaten, stronger] = [hill.filter(o => o.wins > o.losses).length, hill.filter(o => o.wins < o.losses).length];
  const battles = 2 * scored.starts.length * hill.length ** 2;
  const rank = h('div', { id: 'rank', class: 'hint' });
  const findRank = () => fill(rank, awaited('hill', rules, signal, others => {
    const scores = others.map(o => o.score);
    const place = 1 + scores.filter(other => other > scored.score).length;
    return h('p', {}, 'By its score it stands ', h('strong', {}, `${ordinal(place)} of ${scores.length + 1}`),
      `. The opponents score from ${score(Math.min(...scores))} to ${score(Math.max(...scores))} against the same hill.`);
  }, 'Ranking the opponents'));
  // Where a match has to sample its placements, battles are long.
  if (battles <= (scored.margin ? 20_000 : 1_000_000)) findRank();
  else fill(rank, button(`Rank it among them (${compact(battles)} battles)`, () => findRank().querySelector('button')?.focus()));
  return [h('p', { id: 'standing' }, `Of its ${count(hill.length)} opponents it beats ${beaten}, loses to ${stronger}, and is level with ${hill.length - beaten - stronger}.`), rank];
}
