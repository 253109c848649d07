// Ties buttons and keys to what they do.

import { byId } from 'page/dom.js';

/** @typedef {[action: (key: string) => unknown, button: string | null, ...keys: string[]]} Command */

/** @type {Record<string, [plain: string, shifted?: string]>} What a key is on a US keyboard, by its code. */
const SIGNS = { BracketLeft: ['['], BracketRight: [']'], Equal: ['=', '+'], Minus: ['-'], Slash: ['/', '?'], Space: [' '] };

/** The keys that edit a number, which the round's field keeps for itself. */
const EDITING = /^(\d|ArrowLeft|ArrowRight|Home|End|Escape|Shift\+.*)$/;

/**
 * A key's name, with letters in lower case. An input method reports `ㅎ` or `Process` for G, so then
 * the key's place names it. Otherwise its character does, as the layout may not be a US one.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code, shiftKey }) {
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  const character = code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase() ?? SIGNS[code]?.[Number(shiftKey)];
  const name = character ?? (key === 'Process' ? code : key);
  return shiftKey && name.startsWith('Arrow') ? `Shift+${name}` : name;
}

/**
 * Whether the focused element needs a key. A closed list needs none: Enter opens it.
 * @param {Element} target
 * @param {string} key
 */
function keeps(target, key) {
  // A dialog that was just closed may hold the focus until the page is next drawn.
  const dialog = target.closest('dialog');
  if (dialog) return dialog.open;
  return target.matches('#round') ? EDITING.test(key) : key === ' ' && target.matches('button');
}

/** @param {Command[]} commands */
export function bind(commands) {
  for (const [action, button] of commands) if (button) byId(button).addEventListener('click', () => action(''));
  // A clicked button would keep the focus, or get it back from a dialog, and take Space away from play.
  document.addEventListener('click', ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest('button')?.blur();
  }, { capture: true });
  document.addEventListener('keydown', (event) => {
    const [{ target }, key] = [event, nameOf(event)];
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element) || keeps(target, key)) return;
    const command = commands.find(([, , ...keys]) => keys.includes(key));
    if (!command) return;
    event.preventDefault();
    if (target === byId('round')) byId('round').blur();
    command[0](key);
  });
}
