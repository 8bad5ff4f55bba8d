// A table that sorts by any column.

import { h, refill } from '../dom.js';
import { recall, store } from '../place.js';

/**
 * @template R
 * @typedef {object} Column
 * @property {string} name
 * @property {(row: R) => number | string} value what it is sorted by
 * @property {(row: R) => import('../dom.js').Child} [show] the value itself, if there is none
 * @property {string} [kind] its class: "text" aligns it left, and "extra" hides it on a phone
 * @property {string} [about]
 */

/** @template R */
export class Table {
  /**
   * @param {Column<R>[]} columns
   * @param {string} [sortedBy]
   */
  constructor(columns, sortedBy, descending = true) {
    this.columns = columns;
    this.name = `order of ${columns.map(column => column.name)}`;
    const order = recall(this.name) ?? { sortedBy, descending };
    this.by = columns.find(column => column.name === order.sortedBy);
    /** @type {boolean} */
    this.descending = order.descending;
    /** @type {R[]} */
    this.rows = [];
    this.scroller = h('div', { class: 'scroller' });
    const explained = columns.filter(column => column.about);
    this.element = h('div', {}, this.scroller, explained.length > 0 && h('details', { class: 'muted hint' }, h('summary', {}, 'What the columns mean'),
      explained.map(column => h('p', {}, h('b', {}, `${column.name}: `), column.about))));
  }

  /** @param {Column<R>} column */
  sort(column) {
    this.descending = column === this.by ? !this.descending : !column.kind?.includes('text');
    this.by = column;
    store(this.name, { sortedBy: column.name, descending: this.descending });
    this.show(this.rows);
  }

  /** @param {R[]} rows */
  show(rows) {
    this.rows = rows;
    const { by, descending, columns } = this;
    const sorted = by ? rows.toSorted((a, b) => compare(by.value(a), by.value(b)) * (descending ? -1 : 1)) : rows;
    refill(this.scroller, h('table', {},
      h('thead', {}, h('tr', {}, columns.map(column =>
        h('th', { scope: 'col', class: column.kind, 'aria-sort': column === by && (descending ? 'descending' : 'ascending') },
          h('button', { type: 'button', title: column.about, 'data-key': `${columns[0].name} by ${column.name}`, onclick: () => this.sort(column) }, column.name))))),
      h('tbody', {}, sorted.map(row => h('tr', {}, columns.map(column => h('td', { class: column.kind }, (column.show ?? column.value)(row))))))));
    return this.element;
  }
}

/** @type {(a: number | string, b: number | string) => number} */
const compare = (a, b) => (typeof a === 'number' && typeof b === 'number' ? a - b : String(a).localeCompare(String(b), 'en', { numeric: true }));
