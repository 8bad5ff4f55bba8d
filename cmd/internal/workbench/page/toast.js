// Messages at the foot of the window. They are always in sight, and move nothing.

import { button, h } from './dom.js';

/** @type {Map<string, {text: string, element: HTMLElement}>} */
const shown = new Map();

/**
 * Replaces the message with that name. No text removes it.
 * @param {string} name
 * @param {string} text
 * @param {'trouble' | 'calm'} kind
 */
export function tell(name, text, kind = 'trouble') {
  if (shown.get(name)?.text === text) return;
  shown.get(name)?.element.remove();
  /** @type {HTMLElement} */
  const element = h('p', { class: `toast ${kind}`, role: kind === 'calm' ? 'status' : 'alert' }, h('span', {}, text),
    button('×', () => element.remove(), { class: 'quiet', 'aria-label': 'Close this message' }));
  shown.set(name, { text, element });
  if (text) document.getElementById('toasts')?.append(element);
}
