import type { Coach2048, RankOptions } from '../../coach/2048/coach.ts';
import { HOMES } from '../../coach/2048/corner/home.ts';
import { LEVELS, METHODS_2048 } from '../../coach/approach.ts';
import { USUAL_SIZE } from '../../engine/header.ts';
import { Session } from '../../engine/session.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import { freshSeed } from '../../modules/freshSeed.ts';
import { type Command, JSON_FLAG, oneOf, wholeNumber } from '../command.ts';
import { ProgressBar } from '../progress.ts';
import { describeScores, type GameResult, summariseScores } from '../scores.ts';
import { print, printJson, tell } from '../terminal.ts';

const USUAL_GAMES = 5;

export const autoplay: Command = {
  about: 'let the coach play 2048, and print its scores and tile rates',
  options: {
    games: { value: 'N', about: `how many games (default ${USUAL_GAMES})` },
    seed: { value: 'S', about: 'any text; game n is dealt from the seed S-n' },
    level: { value: 'L', about: `${LEVELS.join(', ')} (default standard)` },
    method: { value: 'M', about: 'strongest (default), or corner: with the large tiles at the top left' },
    json: JSON_FLAG,
  },
  async run(call, terminal) {
    const games = wholeNumber(call, 'games', 1) ?? USUAL_GAMES;
    const level = oneOf('--level', call.values.level ?? 'standard', LEVELS);
    const method = oneOf('--method', call.values.method ?? 'strongest', METHODS_2048);
    const { seed = freshSeed() } = call.values;
    const { load2048Coach } = await import('../coach.ts');
    const coach = await load2048Coach();
    const bar = new ProgressBar(terminal);
    const results: GameResult[] = [];
    for (let number = 1; number <= games; number++) {
      const describe = (score: number): string => `game ${number} of ${games}, score ${score}`;
      const result = playOut(coach, { level, method, home: HOMES[0] }, `${seed}-${number}`, (score) =>
        bar.show((number - 1) / games, describe(score)),
      );
      results.push(result);
      if (!terminal.stderr.isTTY) tell(terminal, describe(result.score));
    }
    bar.clear();
    const summary = summariseScores(results);
    if (call.flags.has('json')) printJson(terminal, { level, seed, ...summary, games: results });
    else print(terminal, ...describeScores(results, summary));
  },
};

function playOut(
  coach: Coach2048,
  options: RankOptions,
  seed: string,
  onMove: (score: number) => void,
): GameResult {
  const session = new Session(rules2048, { size: USUAL_SIZE, seed });
  session.start();
  for (;;) {
    const [best] = coach.rank(session.grid, options);
    if (!best || !session.play({ direction: best.direction, count: 1 })) break;
    onMove(session.score);
  }
  return { seed, score: session.score, moves: session.length, highestTile: Math.max(...session.grid.flat()) };
}
