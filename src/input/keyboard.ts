import type { Command } from '../app/activity.ts';
import type { Direction } from '../board/direction.ts';
import { closestTo, momentOf } from './places.ts';

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const BY_KEY = new Map<string, Direction>([
  ['arrowup', 'up'],
  ['arrowdown', 'down'],
  ['arrowleft', 'left'],
  ['arrowright', 'right'],
  ['k', 'up'],
  ['j', 'down'],
  ['h', 'left'],
  ['l', 'right'],
]);

// By place, so that the four keys form the same cross on every layout.
const BY_CODE = new Map<string, Direction>([
  ['KeyW', 'up'],
  ['KeyS', 'down'],
  ['KeyA', 'left'],
  ['KeyD', 'right'],
]);

/** The key's own name, or its Latin letter on layouts that type another script. */
function nameOf({ key, code }: Keystroke): string {
  const typesOtherScript = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (typesOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

export function commandOf(keystroke: Keystroke): Command | null {
  const { code, shiftKey, ctrlKey, metaKey, altKey } = keystroke;
  const name = nameOf(keystroke);
  const undoOrRedo = shiftKey ? 'redo' : 'undo';
  if (altKey) return null;
  if (ctrlKey || metaKey) return name === 'z' ? undoOrRedo : null;
  // Arabic and Chinese layouts have question marks of their own.
  if (/^[?؟？]$/.test(name)) return 'hint';
  const byPlace = BY_CODE.get(code);
  if (name === 'u' && (shiftKey || !byPlace)) return undoOrRedo;
  return shiftKey ? null : (byPlace ?? BY_KEY.get(name) ?? null);
}

/** Game keys rest while a dialog is open or a field has focus. */
export function areKeysElsewhere(event: KeyboardEvent): boolean {
  return Boolean(closestTo(event, 'input, textarea, select') ?? document.querySelector('dialog[open]'));
}

export function listenForKeys(onCommand: (command: Command, moment: number) => void): void {
  addEventListener('keydown', (event) => {
    const command = areKeysElsewhere(event) ? null : commandOf(event);
    if (!command) return;
    event.preventDefault();
    onCommand(command, momentOf(event));
  });
}
