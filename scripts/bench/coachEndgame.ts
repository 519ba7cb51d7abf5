import type { Coach2048 } from '../../src/coach/2048/coach.ts';
import { Session } from '../../src/engine/session.ts';
import { readBoard } from '../../src/formats/board/boardText.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import { figure, mean, meanWithError, timed } from './coachFigures.ts';
import { coachPlayer, playUntil } from './coachPlayers.ts';

const GOAL = 32768;
/** From the 2048verse wiki, and from macroxue/2048-ai. */
const EIGHT_FREE_CELLS = [
  '2 8 4 4/256 128 8 4/2048 1024 512 2/16384 8192 4096 4',
  '16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2',
];
const NINE_FREE_CELLS = '16384 8192 4096 2048/1024 512 256 2/0 0 2 2/0 0 0 0';

/** What the first answer in an endgame costs, and how often `standard` then makes the tile. */
export function benchEndgame(coach: Coach2048, playOuts: number): void {
  const before = process.memoryUsage().rss;
  const firstAnswer = (text: string): string => {
    const { grid } = readBoard(text);
    const [, ms] = timed(() => coach.rank(grid));
    return `${text}: first answer in ${figure(ms)} ms`;
  };
  for (const text of EIGHT_FREE_CELLS) {
    const cost = firstAnswer(text);
    const results = Array.from({ length: playOuts }, (_, index) => {
      const session = new Session(rules2048, {
        size: 4,
        board: readBoard(text).grid,
        seed: `endgame-${index + 1}`,
      });
      session.resume();
      const [, ms] = timed(() =>
        playUntil(session, coachPlayer(coach, 'standard'), (tiles) => tiles.includes(GOAL)),
      );
      return { success: session.grid.flat().includes(GOAL) ? 100 : 0, ms };
    });
    const rate = meanWithError(results.map(({ success }) => success));
    const each = figure(mean(results.map(({ ms }) => ms)));
    console.log(`${cost}; ${GOAL} in ${rate}% of ${playOuts} play-outs, ${each} ms each`);
  }
  console.log(firstAnswer(NINE_FREE_CELLS));
  console.log(`the process grew by ${figure((process.memoryUsage().rss - before) / 1e6)} MB`);
}
