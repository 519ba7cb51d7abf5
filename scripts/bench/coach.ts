import { parseArgs } from 'node:util';
import { create2048Coach } from '../../src/coach/2048/coach.ts';
import { LEVELS, type Level } from '../../src/coach/approach.ts';
import { quote } from '../../src/engine/quote.ts';
import { loadNetworks } from '../../src/modules/loadCoach.ts';
import { benchCornerMethod } from './coachCorner.ts';
import { benchEndgame } from './coachEndgame.ts';
import { benchFifteen } from './coachFifteen.ts';
import { benchAccuracy, benchGrades } from './coachGrades.ts';
import { benchLate } from './coachLate.ts';
import { benchSlips } from './coachSlips.ts';
import { benchCorner, benchLevel } from './coachStrength.ts';

/** `deep` and `late` take minutes, so they run only when they are named. */
const USUAL_PARTS = [
  'quick',
  'standard',
  'endgame',
  'corner',
  'fallback',
  '3x3',
  'accuracy',
  'grades',
  'slips',
  'fifteen',
];

/** `[part…] [--games N] [--positions FILE]`. For `late`, the games are the positions, and for `endgame` the play-outs. */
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
  const networks = await loadNetworks();
  const coach = create2048Coach(networks);
  const strength = (level: Level, usual: number): void => benchLevel(level, coach, level, games(usual));

  const parts: Record<string, () => void> = {
    quick: () => strength('quick', 20),
    standard: () => strength('standard', 5),
    deep: () => strength('deep', 1),
    corner: () => benchCornerMethod(coach, games(5)),
    fallback() {
      benchLevel('fallback, standard', create2048Coach({ ...networks, big: null }), 'standard', games(4));
      benchCorner(games(4));
    },
    '3x3': () => benchLevel('3×3', coach, 'standard', games(50), 3),
    late: () => benchLate(coach, LEVELS, games(10)),
    endgame: () => benchEndgame(coach, games(100)),
    accuracy() {
      for (const size of [4, 3]) benchAccuracy(networks, size, games(5));
    },
    grades: () => benchGrades(networks, games(3)),
    slips: () => benchSlips(networks, games(5)),
    fifteen: () => benchFifteen(values.positions),
  };
  const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
  if (unknown !== undefined) {
    throw new RangeError(`expected one of ${Object.keys(parts).join(', ')}, found ${quote(unknown)}`);
  }
  for (const name of positionals.length > 0 ? positionals : USUAL_PARTS) parts[name]?.();
}
