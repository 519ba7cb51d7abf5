import type { Lesson } from '../lesson.ts';
import { levelOf } from './level.ts';

export const LESSONS_FIFTEEN: readonly Lesson[] = [
  {
    id: 'tile',
    title: 'trick.tile',
    about: 'trick.tileAbout',
    example: levelOf('tile', '9 7 6 15/10 0 1 4/3 5 14 13/11 2 12 8'),
    levels: () => [
      levelOf('tile', '9 1 7 15/5 0 6 4/10 3 14 13/11 2 12 8'),
      levelOf('tile', '0 6 8 9/10 13 7 15/1 14 4 12/5 2 11 3'),
      // From here on, there are finished tiles to go round.
      levelOf('tile', '1 12 14 11/7 4 3 0/8 2 5 10/15 13 6 9'),
      levelOf('tile', '1 2 3 4/5 13 12 7/6 10 8 14/11 15 0 9'),
    ],
  },
  {
    id: 'row',
    title: 'trick.row',
    about: 'trick.rowAbout',
    example: levelOf('row', '1 2 6 0/8 11 4 12/15 5 3 9/13 14 10 7'),
    // The trick is learnt from its end: each level begins one step earlier.
    levels: () => [
      levelOf('row', '1 2 4 6/8 11 3 0/15 5 9 12/13 14 10 7'),
      levelOf('row', '1 2 4 5/6 0 15 8/11 9 3 10/13 7 14 12'),
      levelOf('row', '1 2 3 4/5 6 11 8/9 13 0 14/15 10 12 7'),
      levelOf('row', '1 2 4 3/10 12 13 0/6 8 14 9/7 15 5 11'),
    ],
  },
  {
    id: 'lastRows',
    title: 'trick.lastRows',
    about: 'trick.lastRowsAbout',
    example: levelOf('column', '1 2 3 4/5 6 7 8/11 0 14 12/13 10 9 15'),
    levels: () => [
      levelOf('column', '1 2 3 4/5 6 7 8/0 13 14 12/10 11 9 15'),
      levelOf('column', '1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12'),
      levelOf('board', '1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0'),
      levelOf('board', '1 2 3 4/5 6 7 8/0 13 14 11/15 9 10 12'),
    ],
  },
];
