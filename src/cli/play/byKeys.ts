import { on } from 'node:events';
import { closeSync } from 'node:fs';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Session } from '../../engine/session.ts';
import { drawGame } from '../drawGame.ts';
import { print, type Terminal } from '../terminal.ts';
import { type Action, perform } from './action.ts';
import { withCleanUp } from './withCleanUp.ts';

/** The terminal's second screen, without a cursor and without wrapping, so a frame always lands in place. */
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE_SCREEN = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE_END = '\x1b[K';
const CLEAR_BELOW = '\x1b[J';
const LEGEND = 'Arrows, WASD or HJKL move · u undoes · U redoes · q quits';

const KEYS: Readonly<Record<Action, readonly string[]>> = {
  up: ['up', 'w', 'k'],
  down: ['down', 's', 'j'],
  left: ['left', 'a', 'h'],
  right: ['right', 'd', 'l'],
  undo: ['u', 'ctrl+z'],
  redo: ['shift+u', 'ctrl+y'],
  quit: ['q', 'ctrl+c', 'ctrl+d'],
};

/** Plays by single keys, redrawing in place. The last board stays behind on the ordinary screen. */
export function playByKeys(session: Session, terminal: Terminal): Promise<void> {
  const { stdin, stdout } = terminal;
  const draw = (): void => {
    const lines = [...drawGame(session, terminal), '', LEGEND];
    stdout.write(HOME + lines.join(`${CLEAR_LINE_END}\n`) + CLEAR_BELOW);
  };
  return withCleanUp(
    async () => {
      emitKeypressEvents(stdin);
      stdin.setRawMode?.(true);
      stdout.write(ENTER_SCREEN);
      stdout.on('resize', draw);
      draw();
      let firstMoveAt = 0;
      for await (const [, key] of on(stdin, 'keypress', { close: ['end'] })) {
        const action = actionOf(key);
        if (action === 'quit') return;
        if (!action) continue;
        if (session.length === 0) firstMoveAt = performance.now();
        perform(session, action, Math.round(performance.now() - firstMoveAt));
        draw();
      }
    },
    () => {
      stdout.off('resize', draw);
      stdin.pause();
      try {
        stdin.setRawMode?.(false);
      } catch {
        // The terminal was closed. Node aborts if it finds such a one still open at exit.
        for (const descriptor of [0, 1, 2]) closeSync(descriptor);
        return;
      }
      stdout.write(LEAVE_SCREEN);
      print(terminal, ...drawGame(session, terminal));
    },
  );
}

function actionOf({ name, ctrl, shift, meta }: Key): Action | undefined {
  if (meta) return undefined;
  // Shift counts only where it means something, so play survives Caps Lock.
  const spellings = ctrl ? [`ctrl+${name}`] : [shift && `shift+${name}`, name];
  const actions = Object.keys(KEYS) as Action[];
  return spellings.map((key) => actions.find((action) => key && KEYS[action].includes(key))).find(Boolean);
}
