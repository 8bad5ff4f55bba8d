// Colouring source. It goes by the look of each word, so it serves every game.

import { h } from '../dom.js';

const piece = /(?<comment>;.*)|(?<word>[A-Za-z_]\w+(?:\.[A-Za-z]+)?:?)|(?<variable>[A-Za-z])|(?<number>-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)|(?<mark>[#$@<>*{}!])|[^]/g;

/** @param {string} text */
export function highlight(text) {
  /** @type {(HTMLElement | string)[]} */
  const parts = [];
  for (const match of text.matchAll(piece)) {
    const kind = Object.entries(match.groups ?? {}).find(([, found]) => found)?.[0];
    const last = parts.at(-1);
    if (kind) parts.push(h('span', { class: kind }, match[0]));
    else if (typeof last === 'string') parts[parts.length - 1] = last + match[0];
    else parts.push(match[0]);
  }
  return parts;
}

/**
 * Like highlight, for text that may break only between its tokens.
 * @param {string} text
 */
const whole = text => highlight(text).flatMap(part => (typeof part === 'string' ? [part] : /** @type {(HTMLElement | string)[]} */ ([h('wbr'), part])));

/** @param {string} source In it, a line that is laid out over several goes on after each "(" or "," at an end. */
export const listing = source => h('div', { class: 'code numbered whole tall', tabindex: 0, role: 'region', 'aria-label': 'Source' },
  source.trimEnd().split(/(?<!^[^;\n]*[(,])\n/m).map(line => h('div', {}, whole(line))));

/** @param {import('../types.js').Change[]} changes */
export const difference = changes => h('div', { class: 'code whole' },
  changes.flatMap(({ same, removed, added }) => [...whole(same), removed && h('del', {}, whole(removed)), added && h('ins', {}, whole(added))]));
