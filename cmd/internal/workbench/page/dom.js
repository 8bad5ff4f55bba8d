// Making elements. Text only ever enters the page as text nodes and attributes.

import { Refusal, chosenRun } from './api.js';

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap(child => (child instanceof Node ? child : child || child === 0 ? String(child) : [])));
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes a function listens for the event after "on"
 */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes), ...children);
}

/** @type {(label: string, onclick: (event: MouseEvent) => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes) =>
  h('button', { type: 'button', onclick: event => event.currentTarget.ariaDisabled === 'true' || onclick(event), ...attributes }, label);

/**
 * Greys a button that has nothing to do. Disabling it would drop the focus.
 * @type {(element: HTMLElement, idle: boolean) => void}
 */
export const setIdle = (element, idle) => void (element.ariaDisabled = String(idle));

/** @type {(label: string, ...controls: Child[]) => HTMLElement} */
export const field = (label, ...controls) => h('label', { class: 'field' }, h('span', {}, label), ...controls);

/** @type {(choices: string[], chosen: string, onchange: (value: string) => unknown, attributes?: Attributes) => HTMLSelectElement} */
export const select = (choices, chosen, onchange, attributes) =>
  h('select', { onchange: event => onchange(event.target.value), ...attributes }, choices.map(value => h('option', { value, selected: value === chosen }, value)));

/** @type {(title: Child, tools: Child, ...body: Child[]) => HTMLElement} */
export const card = (title, tools, ...body) =>
  h('section', { class: 'card' }, h('header', {}, h('h2', {}, title), h('div', { class: 'tools' }, tools)), ...body);

/** @type {(title: Child, about: Child, ...tools: Child[]) => HTMLElement} */
export const heading = (title, about, ...tools) =>
  h('div', { class: 'heading' }, h('div', {}, h('h1', {}, title), h('p', { class: 'muted' }, about)), h('div', { class: 'tools' }, ...tools));

/** @type {(label: string, value: Child, note?: Child) => HTMLElement} */
export const tile = (label, value, note) => h('div', { class: 'tile' }, h('span', {}, label), h('strong', {}, value), h('span', {}, note));

/** @type {(...text: Child[]) => HTMLElement} */
export const hint = (...text) => h('p', { class: 'muted hint' }, ...text);

/** @type {(kind: string, label: string) => HTMLElement} */
export const key = (kind, label) => h('span', { class: 'key' }, h('i', { class: kind }), label);

/** @type {(title: string, ...body: Child[]) => HTMLElement} */
export const notice = (title, ...body) => h('div', { class: 'notice' }, h('strong', {}, title), body.map(part => part && h('p', {}, part)));

/** @param {unknown} error */
export const messageOf = error => (error instanceof Error ? error.message : String(error));

/**
 * Fills a place with what make gives. Until then it shows that it is waiting, and after
 * a failure the cause.
 * @template {HTMLElement} E
 * @param {E} place
 * @param {AbortSignal} signal
 * @param {() => Promise<Child>} make
 */
export function load(place, signal, make, waiting = 'Loading…') {
  fill(place, h('div', { class: 'notice loading', role: 'status' }, waiting));
  make().then(
    made => signal.aborted || fill(place, made),
    error => signal.aborted || fill(place, failure(error, () => load(place, signal, make, waiting))),
  );
  return place;
}

/** @type {(error: unknown, again: () => unknown) => HTMLElement} */
export function failure(error, again) {
  if (messageOf(error) === 'there is no run yet') {
    if (chosenRun) return notice(`The folder has no run “${chosenRun}”`, h('a', { class: 'button', href: './#/runs' }, 'See its runs'));
    return notice('There is no run yet', ['Its file has not been made, or is gone. Start a run in the same folder with ', h('code', {}, 'brood run'), '.'],
      h('a', { class: 'button', href: '#/arena' }, 'Open the arena'));
  }
  const status = error instanceof Refusal ? error.status : 0;
  /** @type {(label: string, href: string) => Child[]} */
  const way = (label, href) => [h('a', { class: 'button', href }, label), ' '];
  const ways = [way('The champion', '#/warrior/champion'), way('The population', '#/population'), way('The run', '#/run')].flat(2);
  // Asking again helps only if the question was sound.
  const shown = status === 404 ? notice('That is not in this run', messageOf(error), ways)
    : notice('That did not work', messageOf(error), status !== 400 && button('Try again', again));
  shown.classList.add('failure');
  shown.role = 'alert';
  return shown;
}

/**
 * Reports whether a key was pressed with no modifier that the browser has a use for.
 * @param {KeyboardEvent} event
 */
export const isPlainKey = event => !event.altKey && !event.ctrlKey && !event.metaKey;

/**
 * Returns a source of signals, each of which ends the one before.
 * @param {AbortSignal} whole ends them all
 */
export function latestOnly(whole) {
  let current = new AbortController();
  return () => {
    current.abort();
    current = new AbortController();
    return AbortSignal.any([whole, current.signal]);
  };
}

/**
 * Calls draw once the element has a width, and whenever that or the theme changes.
 * @type {(element: Element, signal: AbortSignal, draw: () => void) => void}
 */
export function whenShown(element, signal, draw) {
  let width = 0;
  const observer = new ResizeObserver(() => {
    if (element.clientWidth > 0 && element.clientWidth !== width) requestAnimationFrame(draw);
    width = element.clientWidth;
  });
  observer.observe(element);
  addEventListener('theme', draw, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}

/**
 * Redraws a place, and leaves the focus on the control with the same data-key.
 * @type {(place: HTMLElement, ...children: Child[]) => void}
 */
export function refill(place, ...children) {
  const focused = place.contains(document.activeElement) && document.activeElement?.getAttribute('data-key');
  fill(place, ...children);
  const again = focused && place.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
