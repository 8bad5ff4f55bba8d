// Taking text away from the page.

import { button, fill, h } from '../dom.js';

/** @param {string} text */
export function copyButton(text) {
  const copy = button('Copy', async () => {
    // Browsers keep the clipboard from a page that is neither on loopback nor encrypted.
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    fill(copy, copied ? 'Copied' : 'The browser refused');
    setTimeout(() => fill(copy, 'Copy'), 2000);
  }, { 'aria-live': 'polite' });
  return copy;
}

/** @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} base64 */
export const bytesOf = base64 => Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
