// What the page remembers of each entry in the browser's history, so that Back and a reload return to the same place.

/**
 * Reads what this tab has stored under a name.
 * @type {(name: string) => any}
 */
export const recall = name => JSON.parse(sessionStorage.getItem(name) ?? 'null') ?? undefined;

/** @type {(name: string, value: unknown) => void} */
export function store(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The browser's store is full. The page works without it.
  }
}

const mostPlaces = 40;

/** Chromium can lose an entry's state in a reload. The entry is then the one that was shown last. */
export function recoverEntry() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  if (!history.state && arrival?.type === 'reload') history.replaceState(recall('last entry') ?? null, '');
}

/** The place of the entry that is being shown. */
export class Place {
  constructor() {
    if (!history.state) history.replaceState({ entry: Math.random() }, '');
    store('last entry', history.state);
    this.name = `place ${history.state.entry}`;
    /** @type {Record<string, any>} */
    this.kept = recall(this.name) ?? {};
    /** @type {string[]} */
    const names = [this.name, ...(recall('places') ?? []).filter((/** @type {string} */ name) => name !== this.name)];
    for (const name of names.splice(mostPlaces)) sessionStorage.removeItem(name);
    store('places', names);
  }

  /** @type {(name: string, value: unknown) => void} */
  keep = (name, value) => {
    this.kept[name] = value;
    store(this.name, this.kept);
  };

  get isShown() {
    return `place ${history.state?.entry}` === this.name;
  }

  /** @param {string} url takes the place of the entry's own */
  rename(url) {
    if (this.isShown) history.replaceState(history.state, '', url);
  }

  /**
   * Brings back the scroll and the focus as the view grows, until the user acts. From then on it notes them.
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   */
  restore(main, signal) {
    const { scroll = 0, focus } = this.kept;
    const growing = new MutationObserver(() => {
      const focused = focus && [...main.querySelectorAll('[data-key], a')].find(element => keyOf(element) === focus);
      if (focused && !main.querySelector(':focus')) focused.focus({ preventScroll: true });
      if (scroll > 0) scrollTo(0, scroll);
    });
    let restoring = scroll > 0 || Boolean(focus);
    const stop = () => {
      restoring = false;
      growing.disconnect();
    };
    scrollTo(0, 0);
    if (restoring) growing.observe(main, { childList: true, subtree: true });
    for (const event of ['wheel', 'pointerdown', 'keydown']) addEventListener(event, stop, { signal, capture: true });
    signal.addEventListener('abort', stop);
    addEventListener('scroll', () => {
      if (!this.isShown || (restoring && scrollY <= scroll + 1)) return;
      stop();
      this.keep('scroll', scrollY);
    }, { signal });
    main.addEventListener('focusin', ({ target }) => target !== main && target instanceof Element && this.keep('focus', keyOf(target)), { signal });
  }
}

/** @param {Element} element */
const keyOf = element => element.getAttribute('data-key') ?? element.getAttribute('href') ?? undefined;
