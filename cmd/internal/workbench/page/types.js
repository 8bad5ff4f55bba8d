// The shapes of the server's answers. docs/routes.md describes them.

/**
 * @typedef {{wins: number, draws: number, losses: number, score: number}} Tally
 * @typedef {Tally & {id: number, name?: string, fitness: number, size: number, generation: number, age: number,
 *   niche: Record<string, string>, source: string, estimated: boolean, margin: number, parts?: string[]}} Member
 * @typedef {{generation: number, champion: number, best: number, fitness: number, mean: number, median: number,
 *   q1: number, q3: number, score?: number, holdout?: number, holdout_margin?: number, battles: number, seconds: number,
 *   epoch: number}} Stats
 * @typedef {{name: string, weight: number, tried: number, kept: number, alone: number, neutral: number, fatal: number,
 *   better: number, median_move: number}} Operator
 * @typedef {{name: string, levels: string[]}} Trait
 * @typedef {{file_name: string, game: string, created: string, running: boolean, generation: number, battles: number,
 *   seconds: number, seconds_left?: number, battles_per_second?: number, population: number, best: Member,
 *   champion: Member, stats: Stats, settings: Record<string, unknown>, hill: string[], holdout: string[],
 *   operators: Operator[], traits: Trait[], workers?: {cores: number, refused?: string}[], suspended: boolean, finished: boolean,
 *   epoch: number, epochs: Epoch[], last_gain: number, has_gained: boolean, seconds_since_gain: number, league: Seat[],
 *   trend: string, advice: string, holdout_changes: number[],
 *   top_scorer: Member, weights?: Record<string, number>, tuning?: Search}} Run
 * @typedef {{epoch: number, generation: number, change: string}} Epoch
 * @typedef {{id: number, generation: number, weight: number}} Seat
 * @typedef {{run: Run | null, error?: string, runs: string[], closing: boolean}} News
 * @typedef {{name: string, error?: string, game: string, seed: number, running: boolean, suspended: boolean, hill: number,
 *   holdout: number, history: Stats[]}} Overview
 * @typedef {{x: number, label?: string, score: number, margin: number}} Point
 * @typedef {{name: string, line: number, column: number, spelling: string, start: string | null, best: string, effect: number,
 *   margin: number, best_at: number, start_at: number | null, points: Point[]}} Marker
 * @typedef {{file: string, tried: number, skipped: number, swept: boolean, choices: number, markers: Marker[],
 *   best_score: number, start_score?: number}} Search
 * @typedef {{generation: number, score: number, battles: number, exact: boolean, role: string, values: Record<string, string>}} Trial
 * @typedef {{trials: Trial[], of: number}} Trials
 * @typedef {{id: number, generation: number, source: string}} Champion
 * @typedef {{champions: Champion[], of: number, champion: number, rules: {game: string, options: Option[]}}} Tournament
 * @typedef {{tuning: Search, lines: string[], rules: {game: string, options: Option[]}, champion: number, before?: string,
 *   after: string, file_name: string, file_bytes: string, template_bytes: string}} Tuning
 * @typedef {{name: string, value: string, standard: string, choices?: string[]}} Option
 * @typedef {Tally & {id: number, name: string, author: string, generation: number, size: number, parents: number[],
 *   operators: string[], alive: boolean, is_champion: boolean, source: string, file_text: string, file_name: string,
 *   file_bytes: string, rules: {game: string, options: Option[]}, estimated: boolean, layout: string, parts: string[],
 *   edited: boolean, good_start: boolean, labelled: string}} Warrior
 * @typedef {{place: number, id: number, generation: number, score: number, estimated: boolean, epoch: number}} Ancestor
 * @typedef {{same: string, removed?: string, added?: string}} Change
 * @typedef {Ancestor & {name?: string, operators: string[], mate?: number, gain: number, new_hill: boolean, changes: Change[]}} Step
 * @typedef {{id: number, length: number, curve: Ancestor[], steps: Step[]}} Lineage
 * @typedef {{name: string, source: string, group?: string, holdout?: boolean}} Opponent
 * @typedef {{games: string[], game: string, options: Option[], starts: number[], opponents: Opponent[], has_run: boolean,
 *   of_run: boolean}} Game
 * @typedef {{name?: string, size?: number, markers?: boolean, error?: string, line?: number, column?: number}} Verdict
 * @typedef {Tally & {name: string, letters: string, source?: string, group?: string, weight: number, holdout?: boolean}} Result
 * @typedef {Tally & {margin: number, groups: Group[], starts: number[], opponents: Result[]}} Score
 * @typedef {Tally & {name: string, margin: number}} Group
 * @typedef {{name?: string, old: number, new: number, difference: number, low: number, high: number, differ: boolean}} Gap
 * @typedef {Gap & {groups: Gap[], placements: number, battles: number, strangers?: Gap, verdict?: string}} Difference
 * @typedef {{file: string, tune: string, breed: string, add: string, add_hill: string, tunable: boolean}} Commands
 * @typedef {{text: string, column: number, drop: number, margin?: number}} Token
 * @typedef {{source: string, written: string, runs: boolean, share: number, tokens: Token[] | null}} Line
 * @typedef {{words: string, line: number, battles: number, stunned: number}} Cause
 * @typedef {Tally & {group: string, win_rounds: number, loss_rounds: number, kills: Cause[], deaths: Cause[]}} Fate
 * @typedef {{lines: Line[], battles: number, of: number, traced: number, unit: string, fates: Fate[]}} Explanation
 * @typedef {{game?: string, options?: Record<string, string>}} Rules
 */

/**
 * A tape's tables are by column. An empty column is null.
 * @typedef {object} Tape
 * @property {string[]} names
 * @property {{winner: number, end: string, round: number}} outcome
 * @property {string} verdict
 * @property {boolean} remembers whether P-space is as the earlier battles of a match left it
 * @property {string} unit the game's word for a round
 * @property {string[]} texts
 * @property {number[]} cells
 * @property {number[]} owners
 * @property {number[]} entries
 * @property {string[] | null} variables
 * @property {Record<'round' | 'player' | 'address' | 'next' | 'processes', number[]>} steps
 * @property {Record<'step' | 'address' | 'text' | 'owner', number[]>} writes
 * @property {Record<'step' | 'address', number[]>} reads
 * @property {Record<'step' | 'name' | 'value', number[]>} sets
 * @property {Record<'step' | 'text' | 'rewinds', number[]>} trips
 */

export {};
