import { SCORE_3X3, SURVIVAL } from '../../src/coach/2048/networks/smallJudges.ts';
import { SmallNetwork } from '../../src/coach/2048/networks/smallNetwork.ts';
import { Random } from './random.ts';
import { playInBatches, type Run } from './run.ts';
import { type Lesson, Trainer } from './trainer.ts';

interface Recipe {
  /** Each teaches a network of its own, from nothing and for its share of the run's games. */
  readonly lessons: readonly (Lesson & { readonly share: number })[];
  /** The shipped weights are multiples of this. Their first value is near one, so that rare ones pack well. */
  readonly unit: number;
}

const SAFETY_LESSON = {
  subject: SURVIVAL,
  firstSum: 2000,
  step: 1500,
  players: [
    { slipRate: 0.02 },
    { slipRate: 0.05 },
    { slipRate: 0.12 },
    { slipRate: 0.25 },
    { slipRate: 0.04, isHasty: true },
    { slipRate: 0.1, isHasty: true },
  ],
  restarts: 6,
};

export const RECIPES = {
  // Left to itself the network does without a corner, and misjudges the boards of those who keep one.
  safety: {
    lessons: [
      { ...SAFETY_LESSON, model: 'itself', share: 1 },
      {
        ...SAFETY_LESSON,
        model: 'tidy',
        players: [{ slipRate: 0 }, { slipRate: 0.005 }, ...SAFETY_LESSON.players],
        share: 0.5,
      },
    ],
    unit: 50,
  },
  '3x3': {
    lessons: [
      {
        subject: SCORE_3X3,
        model: 'itself',
        firstSum: 2000,
        step: 0.5,
        players: [{ slipRate: 0 }, { slipRate: 0 }, { slipRate: 0.02 }, { slipRate: 0.15 }],
        restarts: 6,
        // The network settles on one way to stack its large tiles, and must judge the others too.
        layouts: [
          [0, 1, 2, 5, 4, 3, 6, 7, 8],
          [0, 1, 2, 3, 4, 5, 6, 7, 8],
          [0, 1, 3, 4, 2, 6, 5, 7, 8],
          [0, 1, 2, 5, 8, 4, 3, 7, 6],
          [0, 3, 1, 6, 4, 2, 7, 5, 8],
        ],
        share: 1,
      },
    ],
    unit: 14,
  },
} as const satisfies Record<string, Recipe>;

/** A small judge as it is shipped. */
export function trainSmallJudge({ lessons, unit }: Recipe, run: Run): SmallNetwork {
  const networks = lessons.map((lesson) =>
    teach(lesson, { ...run, games: Math.ceil(lesson.share * run.games) }),
  );
  return meanOf(networks, unit);
}

function teach(lesson: Lesson, run: Run): SmallNetwork {
  const trainer = new Trainer(lesson, new Random(run.seed));
  // The pace falls evenly to nothing, so that the weights settle.
  playInBatches(run, trainer, (game) => trainer.playWithRestarts(1 - game / run.games));
  return trainer.network;
}

/** Networks of one subject read the same cells, so the mean of their sums is a network too. */
function meanOf(networks: SmallNetwork[], unit: number): SmallNetwork {
  const { subject } = networks[0] as SmallNetwork;
  const sums = new Float64Array(subject.weightCount);
  for (const network of networks) {
    for (let index = 0; index < sums.length; index++) {
      sums[index] = (sums[index] as number) + (network.weights[index] as number) * network.unit;
    }
  }
  const weights = new Int16Array(sums.map((sum) => Math.round(sum / networks.length / unit)));
  return new SmallNetwork(subject, weights, unit);
}
