// Undo and Redo for whatever replaces an editor's text. Neither drops the text that it replaces, and both outlast the view.

import { recall, store } from '../place.js';
import { button, setIdle } from '../dom.js';

/** @typedef {(string | null)[]} Texts has one for each editor, or null for an editor that is left alone */

/** The steps that are kept. */
const most = 400;

export class Undo {
  /**
   * @param {() => string[]} read
   * @param {(sources: string[]) => void} write
   */
  constructor(read, write) {
    this.read = read;
    this.write = write;
    /** @type {{past: Texts[], future: Texts[]}} */
    this.stacks = recall('undo') ?? { past: [], future: [] };
    this.undo = button('Undo', () => this.move(this.stacks.past, this.stacks.future), { id: 'undo', title: 'Bring back the text that was replaced' });
    this.redo = button('Redo', () => this.move(this.stacks.future, this.stacks.past), { id: 'redo', title: 'Bring back the text that Undo replaced' });
    this.save();
  }

  /**
   * Notes that the editors' texts have been replaced.
   * @param {string[]} before
   * @param {string[]} after
   */
  note(before, after) {
    const lost = before.map((text, i) => (text === after[i] ? null : text));
    if (lost.every(text => text === null)) return;
    this.stacks = { past: [...this.stacks.past, ...this.stacks.future, lost].slice(-most), future: [] };
    this.save();
  }

  /** Follows the editors when they change places. */
  swap() {
    for (const texts of [...this.stacks.past, ...this.stacks.future]) texts.reverse();
    this.save();
  }

  /** @type {(from: Texts[], to: Texts[]) => void} */
  move = (from, to) => {
    const [texts = [], now] = [from.pop(), this.read()];
    to.push(now.map((text, i) => (texts[i] === null ? null : text)));
    this.save();
    this.write(now.map((text, i) => texts[i] ?? text));
  };

  save() {
    store('undo', this.stacks);
    setIdle(this.undo, this.stacks.past.length === 0);
    setIdle(this.redo, this.stacks.future.length === 0);
  }
}
