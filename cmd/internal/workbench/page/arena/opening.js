// What the arena opens with, and keeps for the next time.

import { Refusal, arenaLink, post } from '../api.js';
import { recall, store } from '../place.js';
import { tell } from '../toast.js';

/** @import {Game, Rules} from '../types.js' */

/** @param {string} link */
const queryOf = link => Object.fromEntries(new URLSearchParams(link.slice(link.indexOf('?'))));

/**
 * Stores all that is in the fields and editors, and returns its URL. The URL itself follows the typing only after a pause.
 * @type {(place: import('../place.js').Place, rules: Rules, battle: Parameters<typeof arenaLink>[1]) => string}
 */
export function save(place, rules, battle) {
  const link = arenaLink(rules, battle);
  place.keep('link', link);
  store('arena', link);
  return link;
}

/** @param {import('../main.js').Visit} visit */
export async function opening({ query, place, signal }) {
  const last = queryOf(recall('arena') ?? '?');
  const asked = place.kept.link ? queryOf(place.kept.link) : query.size > 0 ? Object.fromEntries(query) : last;
  const { game: name, p1, p2, start, match, play, ...options } = asked;
  const game = await openGame(name, options, signal);
  const lastSources = last.game ? [last.p1, last.p2] : undefined;
  // A warrior that the URL lacks is the one that was there last, or one of the hill.
  const sources = [p1, p2].map((source, i) => source ?? (last.game === game.game ? lastSources?.[i] : game.opponents[i]?.source) ?? '');
  return { game, sources, lastSources, start, inMatch: [1, 2].find(player => String(player) === match), play: play !== undefined };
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
