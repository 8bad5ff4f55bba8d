// A battle at one moment. It only applies what the tape says that each step did.

/** @import {Tape} from '../types.js' */

/** @typedef {{next: number, processes: number, variables: Map<string, string>}} Player */

export class Moment {
  /** @param {Tape} tape */
  constructor(tape) {
    for (const table of [tape.steps, tape.writes, tape.reads, tape.sets, tape.trips]) {
      for (const [name, column] of Object.entries(table)) Object.assign(table, { [name]: column ?? [] });
    }
    this.tape = tape;
    this.length = tape.steps.round.length;
    this.size = tape.cells.length;
    /** The number of steps played, and the next rows of the tables of writes and sets. */
    this.at = 0;
    this.write = 0;
    this.set = 0;
    /** For each address: its text's number, who wrote it last, and who has run it since. */
    this.cells = new Int32Array(this.size);
    this.writers = new Uint8Array(this.size);
    this.runners = new Uint8Array(this.size);
    /** @type {Player[]} */
    this.players = [];
    this.rewind();
  }

  rewind() {
    this.at = this.write = this.set = 0;
    this.cells.set(this.tape.cells);
    this.writers.set(this.tape.owners);
    this.runners.fill(0);
    this.players = this.tape.entries.map(next => ({ next, processes: 0, variables: new Map() }));
  }

  /** @param {number} to a number of steps */
  seek(to) {
    const { steps, writes, sets, texts } = this.tape;
    if (to < this.at) this.rewind();
    for (; this.at < Math.min(to, this.length); this.at++) {
      const player = this.players[steps.player[this.at] - 1];
      this.runners[steps.address[this.at]] = steps.player[this.at];
      player.next = steps.next[this.at];
      player.processes = steps.processes[this.at];
      for (; writes.step[this.write] === this.at; this.write++) {
        const address = writes.address[this.write];
        this.cells[address] = writes.text[this.write];
        this.writers[address] = writes.owner[this.write];
        this.runners[address] = 0;
      }
      for (; sets.step[this.set] === this.at; this.set++) player.variables.set(texts[sets.name[this.set]], texts[sets.value[this.set]]);
    }
  }

  get round() {
    return this.tape.steps.round[this.at - 1] ?? 0;
  }

  /**
   * The number of steps at the end of so many more rounds, or before so many if it is negative.
   * @param {number} rounds
   */
  after(rounds) {
    const { round } = this.tape.steps;
    let at = this.at;
    for (let left = Math.abs(rounds); left > 0 && (rounds > 0 ? at < this.length : at > 0);) {
      at += Math.sign(rounds);
      if (round[at] !== round[at - 1]) left--;
    }
    return at;
  }

  /**
   * The address that a player runs next, or -1.
   * @param {number} player counted from 1
   */
  pointer(player) {
    const lookahead = 256; // More steps than any round has.
    const coming = this.tape.steps.player.slice(this.at, this.at + lookahead).indexOf(player);
    return coming < 0 ? this.players[player - 1].next : this.tape.steps.address[this.at + coming];
  }

  /** @param {number} address */
  text(address) {
    return this.tape.texts[this.cells[address]];
  }

  /**
   * The addresses that the last step read or wrote.
   * @param {'reads' | 'writes'} table
   */
  touched(table) {
    const { step, address } = this.tape[table];
    const first = step.indexOf(this.at - 1);
    let end = first;
    while (step[end] === this.at - 1) end++;
    return first < 0 ? [] : [...new Set(address.slice(first, end))];
  }
}
