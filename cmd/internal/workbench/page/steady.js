// Keeping a live view still while it is being used.

const canHover = matchMedia('(hover: hover)');

/**
 * Returns a function that takes a redraw of the element. The redraw waits while the pointer or the keyboard
 * is on the element, and a later one takes its place.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {{waits?: (waiting: boolean) => void, touchWaits?: boolean}} options A touch screen cannot tell what is about to
 *   be tapped. With touchWaits, a redraw there waits until it is forced.
 * @returns {(redraw?: () => void, forced?: boolean) => void}
 */
export function steady(element, signal, { waits, touchWaits = false } = {}) {
  /** @type {(() => void) | undefined} */
  let waiting;
  // Focus that the page has brought back, after a reload, is no sign of the user. A key is.
  let [pointed, pressed, typed] = [false, false, false];
  const inUse = () => pointed || pressed || (touchWaits && !canHover.matches && navigator.maxTouchPoints > 0) || (typed && element.contains(document.activeElement));

  const offer = (redraw = waiting, forced = false) => {
    waiting = redraw;
    if (waiting && !signal.aborted && (forced || !inUse())) {
      waiting();
      waiting = undefined;
    }
    waits?.(waiting !== undefined);
  };
  element.addEventListener('pointerover', event => (pointed = event.pointerType !== 'touch'));
  element.addEventListener('pointerleave', () => {
    pointed = false;
    offer();
  });
  element.addEventListener('pointerdown', () => ([pressed, typed] = [true, false]));
  for (const event of ['keydown', 'keyup']) element.addEventListener(event, () => (typed = true));
  element.addEventListener('focusout', () => setTimeout(offer));
  const release = () => setTimeout(() => { // The click comes first.
    pressed = false;
    offer();
  }, 300);
  for (const event of ['pointerup', 'pointercancel']) addEventListener(event, release, { signal });
  return offer;
}
