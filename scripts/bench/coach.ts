import { parseArgs } from 'node:util';
import { create2048Coach } from '../../src/coach/2048/coach.ts';
import { decodeNetwork } from '../../src/coach/2048/weightsFile.ts';
import type { Level } from '../../src/coach/levels.ts';
import { quote } from '../../src/engine/quote.ts';
import { readWeights } from '../../src/modules/weights.ts';
import { benchFifteen } from './coachFifteen.ts';
import { benchAccuracy, benchBlunders } from './coachGrades.ts';
import { benchCorner, benchLevel } from './coachStrength.ts';

/** One `deep` game takes minutes, so it runs only when it is named. */
const USUAL_PARTS = ['quick', 'standard', 'fallback', 'accuracy', 'blunders', 'fifteen'];

/** `[part…] [--games N] [--positions FILE]`. For `blunders`, the games are the play-outs of each move. */
export async function benchCoach(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { games: { type: 'string' }, positions: { type: 'string' } },
  });
  if (values.games !== undefined && !/^[1-9]\d*$/.test(values.games)) {
    throw new RangeError(`expected --games to be a whole number from 1, found ${quote(values.games)}`);
  }
  const games = (usual: number): number => Number(values.games ?? usual);
  const network = await decodeNetwork(await readWeights());
  const strength = (level: Level, usual: number): void =>
    benchLevel(level, create2048Coach(network), level, games(usual));

  const parts: Record<string, () => void> = {
    quick: () => strength('quick', 20),
    standard: () => strength('standard', 5),
    deep: () => strength('deep', 1),
    fallback() {
      benchLevel('fallback, standard', create2048Coach(null), 'standard', games(4));
      benchCorner(games(4));
    },
    accuracy: () => benchAccuracy(network, games(5)),
    blunders: () => benchBlunders(network, games(100)),
    fifteen: () => benchFifteen(values.positions),
  };
  const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
  if (unknown !== undefined) {
    throw new RangeError(`expected one of ${Object.keys(parts).join(', ')}, found ${quote(unknown)}`);
  }
  for (const name of positionals.length > 0 ? positionals : USUAL_PARTS) parts[name]?.();
}
