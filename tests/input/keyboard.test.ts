import { expect, it } from 'vitest';
import { moveTowardsGap } from '../../src/games/fifteen/tap.ts';
import { commandOf } from '../../src/input/keyboard.ts';

it.each([
  ['an arrow', { key: 'ArrowUp', code: 'Numpad8' }, 'up'],
  ['W on AZERTY', { key: 'z', code: 'KeyW' }, 'up'],
  ['H, J, K or L', { key: 'h', code: 'KeyH' }, 'left'],
  ['the same with Caps Lock', { key: 'L', code: 'KeyL' }, 'right'],
  ['the same on a Russian layout', { key: 'о', code: 'KeyJ' }, 'down'],
  ['U', { key: 'u', code: 'KeyU' }, 'undo'],
  ['Shift+U', { key: 'U', code: 'KeyU', shiftKey: true }, 'redo'],
  ['Ctrl+Z on AZERTY', { key: 'z', code: 'KeyW', ctrlKey: true }, 'undo'],
  ['Cmd+Shift+Z', { key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'redo'],
  ['a question mark', { key: '?', code: 'Slash', shiftKey: true }, 'hint'],
  ['an Arabic question mark', { key: '؟', code: 'Slash', shiftKey: true }, 'hint'],
  ['Alt+Left', { key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, null],
  ['Ctrl+S', { key: 's', code: 'KeyS', ctrlKey: true }, null],
  ['R', { key: 'r', code: 'KeyR' }, null],
])('reads %s', (_, keystroke, command) => expect(commandOf(keystroke)).toBe(command));

it.each([
  [[2, 3], { direction: 'left', count: 2 }],
  [[1, 1], { direction: 'down', count: 1 }],
  [[3, 1], { direction: 'up', count: 1 }],
  [[2, 1], null],
  [[3, 3], null],
])('a tap on %j slides the run towards the gap', (at, move) => {
  expect(
    moveTowardsGap(
      [
        [1, 2, 3],
        [0, 4, 5],
        [7, 8, 6],
      ],
      at,
    ),
  ).toEqual(move);
});
