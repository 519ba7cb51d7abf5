import { writeFileSync } from 'node:fs';
import { SIZES, USUAL_SIZE } from '../../engine/header.ts';
import { Session } from '../../engine/session.ts';
import { exportLog } from '../../formats/log/log.ts';
import { GAME_NAMES, rulesOf } from '../../games/catalogue.ts';
import { freshSeed } from '../../modules/freshSeed.ts';
import { type Command, oneOf, UsageError, wholeNumber } from '../command.ts';
import { playByKeys } from '../play/byKeys.ts';
import { playByWords } from '../play/byWords.ts';
import { withCleanUp } from '../play/withCleanUp.ts';
import { faultOf } from '../systemFault.ts';

const [SMALLEST, LARGEST] = [Math.min(...SIZES), Math.max(...SIZES)];

export const play: Command = {
  about: 'play by single keys on a terminal, else by a word a line',
  operand: `[${GAME_NAMES.join('|')}]`,
  options: {
    size: { value: 'N', about: `the board's side, ${SMALLEST} to ${LARGEST} (default ${USUAL_SIZE})` },
    seed: { value: 'S', about: 'any text; the same seed deals the same game' },
    save: { value: 'FILE', about: 'write the event log there when play ends' },
    force: { about: 'let --save overwrite a file' },
  },
  async run(call, terminal) {
    const rules = rulesOf(oneOf('the game', call.operand ?? '2048', GAME_NAMES));
    const size = wholeNumber(call, 'size', SMALLEST, LARGEST) ?? USUAL_SIZE;
    const { seed = freshSeed(), save } = call.values;
    if (save === '' || save === '-') throw new UsageError('--save needs the name of a file');
    const session = new Session(rules, { size, seed });
    session.start();
    const playOn = terminal.stdin.isTTY && terminal.stdout.isTTY ? playByKeys : playByWords;
    if (save === undefined) return playOn(session, terminal);
    // Claims the file now: after the game it would be too late to learn that it cannot be written.
    writeLog(session, save, call.flags.has('force'));
    return withCleanUp(
      () => playOn(session, terminal),
      () => writeLog(session, save, true),
    );
  },
};

function writeLog(session: Session, file: string, mayOverwrite: boolean): void {
  try {
    writeFileSync(file, exportLog(session), { flag: mayOverwrite ? 'w' : 'wx' });
  } catch (error) {
    throw faultOf(`cannot save to ${file}`, error);
  }
}
