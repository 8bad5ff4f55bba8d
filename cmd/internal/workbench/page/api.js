// The server's routes.

/** @import {Commands, Difference, Explanation, Game, Lineage, Member, News, Option, Overview, Result, Rules, Score, Stats, Tally, Tape, Tournament, Trials, Tuning, Verdict, Warrior} from './types.js' */

/** In a folder of runs, the page's own URL names the one that it shows. */
export const chosenRun = new URLSearchParams(location.search).get('run') ?? '';

/** The server's answer to a question that it cannot answer. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @type {(path: string, query: Record<string, string | number>, request: RequestInit) => Promise<any>} */
async function call(path, query, request) {
  const pairs = Object.entries(chosenRun ? { ...query, run: chosenRun } : query).map(([name, value]) => [name, String(value)]);
  const response = await fetch(`api/${path}?${new URLSearchParams(pairs)}`, request).catch(() => {
    request.signal?.throwIfAborted();
    throw new Error('brood has ended, or cannot be reached. A workbench under "run --serve" ends with its run; "brood serve" opens the run again.');
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

/** @type {Map<string, {query: string, answer: unknown}>} The last answer of each route that reads the run. */
const lastAnswers = new Map();

/**
 * Once the server has gone, a view that was shown before can still be shown.
 * @type {(path: string, query: Record<string, number>, signal: AbortSignal) => Promise<any>}
 */
async function read(path, query, signal) {
  try {
    const answer = await call(path, query, { signal });
    lastAnswers.set(path, { query: JSON.stringify(query), answer });
    return answer;
  } catch (error) {
    const last = lastAnswers.get(path);
    if (error instanceof Refusal || signal.aborted || last?.query !== JSON.stringify(query)) throw error;
    return last.answer;
  }
}

/** @type {(wait: boolean, signal: AbortSignal) => Promise<News>} */
export const getNews = (wait, signal) => call('live', wait ? { wait: 1 } : {}, { signal });

/** @type {(signal: AbortSignal) => Promise<Overview[]>} */
export const getRuns = signal => read('runs', {}, signal);

/** @type {(stretch: Record<string, number>, signal: AbortSignal) => Promise<Stats[]>} */
export const getHistory = (stretch, signal) => read('history', stretch, signal);

/** @type {(signal: AbortSignal) => Promise<Member[]>} */
export const getPopulation = signal => read('population', {}, signal);

/** @type {(signal: AbortSignal) => Promise<Tuning>} */
export const getTuning = signal => read('tuning', {}, signal);

/** @type {(signal: AbortSignal) => Promise<Trials>} */
export const getTrials = signal => read('trials', {}, signal);

/** @type {(signal: AbortSignal) => Promise<Tournament>} */
export const getTournament = signal => read('tournament', {}, signal);

/** @param {string} id */
function warriorPath(id) {
  if (!/^(\d{1,18}|champion)$/.test(id)) throw new Refusal(`A warrior is named by a number, and “${id}” is none of them.`, 404);
  return `warriors/${id}`;
}

/** @type {(id: string, width: number, signal: AbortSignal) => Promise<Warrior>} */
export const getWarrior = async (id, width, signal) => call(warriorPath(id), { width }, { signal });

/** @type {(id: string, stretch: Record<string, number>, signal: AbortSignal) => Promise<Lineage>} */
export const getLineage = async (id, stretch, signal) => call(`${warriorPath(id)}/lineage`, stretch, { signal });

/**
 * @typedef {{game: Game, check: Verdict[], commands: Commands, battle: Tape, match: Result, score: Score, hill: Tally[],
 *   compare: Difference, explain: Explanation, matches: Tally[][], mark: {text: string, markers: number}}} Answers
 * @typedef {Rules & {warriors?: string[], start?: number, in_match?: number, whole?: boolean, unseen?: boolean}} Question
 */

/** @type {(route: string, question: object, signal: AbortSignal) => Promise<any>} */
const send = (route, question, signal) =>
  call(route, {}, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(question), signal });

/** @type {<R extends keyof Answers>(route: R, question: Question, signal: AbortSignal) => Promise<Answers[R]>} */
export const post = send;

/**
 * Lets long work go on for a moment, and says how far it has come.
 * @type {<R extends keyof Answers>(route: R, question: Question, signal: AbortSignal) => Promise<{done: boolean, progress: number, answer: Answers[R] | null}>}
 */
export const postGradually = (route, question, signal) => send(route, { ...question, gradual: true }, signal);

/** @type {(game: {game: string, options: Option[]}) => Required<Rules>} */
export const rulesOf = ({ game, options }) => ({ game, options: Object.fromEntries(options.map(o => [o.name, o.value])) });

/**
 * The URL of a battle holds all that it needs. Its match is the player, 1 or 2, in whose match it was played.
 * @type {(rules: Rules, battle: {p1?: string, p2?: string, start?: number | string, match?: number}) => string}
 */
export function arenaLink(rules, { p1, p2, start, match }) {
  const given = Object.entries({ game: rules.game, ...rules.options, start, match, p1, p2 }).filter(([, value]) => value !== undefined);
  return `#/arena?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * A member's source, with a name for the arena after any heading. A last backslash would join two lines.
 * @param {{id: number, name?: string, source: string}} member
 */
export const named = ({ id, name, source }) =>
  source.replace(/^;name .*\n/m, '').replace(/^(;redcode.*\n)?/, heading => `${heading};name ${name?.replace(/\\+$/, '') || `#${id}`}\n`);
