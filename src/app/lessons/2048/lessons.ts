// 2048's lessons. Every board is written for a home at the left end of the top row.
import type { Habit } from '../../../coach/2048/habits/report.ts';
import type { Lesson } from '../lesson.ts';
import { type LevelData, levelAt } from './level.ts';
import type { Rule } from './task.ts';

const SIDE: readonly Rule[] = ['side'];
const CORNER: readonly Rule[] = [...SIDE, 'corner'];
const TRAP: readonly Rule[] = [...CORNER, 'trap'];
const CHAIN: readonly Rule[] = [...CORNER, 'chain'];

interface LessonData extends Pick<Lesson, 'title' | 'about' | 'opensAt'> {
  readonly levels: readonly LevelData[];
}

/** In the course's order. */
const LESSONS: Readonly<Record<Habit | 'to4096' | 'to8192', LessonData>> = {
  side: {
    title: 'lesson2048.side',
    about: 'lesson2048.aboutSide',
    levels: [
      {
        board: '64 16 2 0 / 8 2 0 0 / 8 0 0 0 / 0 2 0 0',
        goal: 16,
        moves: 1,
        rules: SIDE,
        tip: 'lesson2048.tipSide',
        rings: [64],
      },
      {
        board: '64 16 4 0 / 2 8 0 0 / 8 4 0 0 / 4 0 0 4',
        goal: 16,
        moves: 2,
        rules: SIDE,
        tip: 'lesson2048.tipSide',
        rings: [64],
      },
      {
        board: '256 64 16 4 / 8 16 0 0 / 4 0 0 2 / 4 0 0 0',
        goal: 32,
        moves: 3,
        rules: SIDE,
        tip: 'lesson2048.tipSide',
        rings: [256],
      },
    ],
  },
  corner: {
    title: 'lesson2048.corner',
    about: 'lesson2048.aboutCorner',
    levels: [
      {
        board: '128 32 32 0 / 2 16 4 2 / 4 0 0 0 / 0 0 0 0',
        goal: 64,
        moves: 1,
        rules: CORNER,
        tip: 'lesson2048.tipCorner',
        rings: [128],
      },
      {
        board: '128 64 8 0 / 16 4 0 4 / 8 4 0 0 / 0 0 0 0',
        goal: 16,
        moves: 3,
        rules: CORNER,
        tip: 'lesson2048.tipFill',
        rings: [128],
      },
      {
        board: '2 0 0 0 / 256 128 64 16 / 16 32 16 4 / 4 8 2 2',
        goal: 'regain',
        moves: 2,
        rules: SIDE,
        tip: 'lesson2048.tipRegain',
        rings: [256],
      },
      {
        board: '2 8 0 0 / 128 64 8 0 / 16 8 16 32 / 4 4 2 2',
        goal: 'regain',
        moves: 3,
        rules: SIDE,
        tip: 'lesson2048.tipFill',
        rings: [128],
      },
    ],
  },
  ahead: {
    title: 'lesson2048.ahead',
    about: 'lesson2048.aboutAhead',
    levels: [
      {
        board: '128 32 8 4 / 8 0 2 0 / 2 0 0 0 / 0 0 0 0',
        goal: 16,
        moves: 2,
        rules: CORNER,
        tip: 'lesson2048.tipPair',
        rings: [8],
      },
      {
        board: '64 16 4 2 / 0 0 4 16 / 0 2 0 4 / 0 0 0 0',
        goal: 32,
        moves: 2,
        rules: CORNER,
        tip: 'lesson2048.tipPicture',
        rings: [16],
      },
      {
        board: '512 64 32 4 / 8 32 0 0 / 8 4 0 0 / 2 4 2 0',
        goal: 64,
        moves: 3,
        rules: CORNER,
        tip: 'lesson2048.tipPicture',
        rings: [32],
      },
    ],
  },
  trap: {
    title: 'lesson2048.trap',
    about: 'lesson2048.aboutTrap',
    levels: [
      {
        board: '256 64 32 16 / 2 4 8 8 / 0 0 0 0 / 0 0 0 0',
        goal: 16,
        moves: 1,
        rules: TRAP,
        tip: 'lesson2048.tipReady',
        rings: [8, 16],
      },
      {
        board: '512 128 16 8 / 4 32 2 0 / 4 0 0 0 / 0 0 0 0',
        goal: 'survive',
        moves: 1,
        rules: TRAP,
        tip: 'lesson2048.tipGap',
        rings: [],
        gap: 7,
      },
      {
        board: '256 128 32 2 / 2 2 8 16 / 2 4 2 8 / 0 0 0 0',
        goal: 'survive',
        moves: 1,
        rules: TRAP,
        tip: 'lesson2048.tipReady',
        rings: [4],
      },
      {
        board: '256 64 8 2 / 2 0 8 2 / 0 0 0 4 / 0 0 2 4',
        goal: 16,
        moves: 3,
        rules: TRAP,
        tip: 'lesson2048.tipTrap',
        rings: [8],
      },
    ],
  },
  chain: {
    title: 'lesson2048.chain',
    about: 'lesson2048.aboutChain',
    levels: [
      {
        board: '128 64 32 32 / 2 2 2 4 / 0 0 0 0 / 0 0 0 0',
        goal: 256,
        moves: 3,
        rules: CHAIN,
        tip: 'lesson2048.tipChain',
        rings: [128, 64, 32],
      },
      {
        board: '256 128 64 32 / 4 8 32 0 / 4 2 0 0 / 0 0 0 2',
        goal: 512,
        moves: 5,
        rules: CHAIN,
        tip: 'lesson2048.tipChain',
        rings: [256, 128, 64, 32],
      },
      {
        board: '256 128 64 32 / 2 4 8 16 / 0 0 0 8 / 0 4 0 0',
        goal: 64,
        moves: 4,
        rules: CHAIN,
        tip: 'lesson2048.tipTurn',
        rings: [32, 16],
      },
    ],
  },
  crowd: {
    title: 'lesson2048.crowd',
    about: 'lesson2048.aboutCrowd',
    levels: [
      {
        board: '256 128 64 16 / 32 64 16 8 / 4 16 32 4 / 2 2 8 2',
        goal: 'survive',
        moves: 1,
        rules: [],
        tip: 'lesson2048.tipCrowd',
        rings: [],
      },
      {
        board: '256 128 64 32 / 2 16 32 8 / 8 2 16 8 / 2 4 8 4',
        goal: 'survive',
        moves: 1,
        rules: [],
        tip: 'lesson2048.tipAnyWay',
        rings: [],
      },
      {
        board: '256 128 64 4 / 2 8 32 16 / 4 16 8 4 / 4 4 2 2',
        goal: 'survive',
        moves: 3,
        rules: [],
        tip: 'lesson2048.tipCrowd',
        rings: [],
      },
    ],
  },
  to4096: {
    title: 'lesson2048.to4096',
    about: 'lesson2048.about4096',
    opensAt: 2048,
    levels: [
      {
        board: '2048 1024 512 256 / 0 32 64 128 / 0 2 2 2 / 0 4 8 0',
        goal: 'survive',
        moves: 1,
        rules: CHAIN,
        tip: 'lesson2048.tipSecond',
        rings: [128, 64, 32],
      },
      {
        board: '2048 1024 512 256 / 16 32 64 128 / 8 8 2 8 / 0 0 0 0',
        goal: 'survive',
        moves: 1,
        rules: TRAP,
        tip: 'lesson2048.tipReady',
        rings: [8, 16],
      },
      {
        board: '2048 1024 512 256 / 16 32 64 128 / 8 4 2 0 / 2 4 8 4',
        goal: 32,
        moves: 3,
        rules: CHAIN,
        tip: 'lesson2048.tipFeed',
        rings: [16],
      },
    ],
  },
  to8192: {
    title: 'lesson2048.to8192',
    about: 'lesson2048.about8192',
    opensAt: 4096,
    levels: [
      {
        board: '4096 2048 1024 512 / 32 64 128 256 / 4 2 4 0 / 4 0 0 0',
        goal: 'survive',
        moves: 1,
        rules: TRAP,
        tip: 'lesson2048.tipLast',
        rings: [],
        gap: 11,
      },
      {
        board: '4096 2048 1024 512 / 32 64 128 256 / 16 2 2 8 / 2 4 8 4',
        goal: 'survive',
        moves: 1,
        rules: CORNER,
        tip: 'lesson2048.tipCrowd',
        rings: [],
      },
      {
        board: '4096 2048 1024 512 / 32 64 128 256 / 8 8 4 16 / 8 16 0 4',
        goal: 64,
        moves: 4,
        rules: CHAIN,
        tip: 'lesson2048.tipFeed',
        rings: [32],
      },
    ],
  },
};

export const LESSONS_2048: readonly Lesson[] = Object.entries(LESSONS).map(([id, { levels, ...lesson }]) => ({
  id,
  ...lesson,
  levels: (home) => levels.map((level) => levelAt(home, level, lesson.about)),
}));
