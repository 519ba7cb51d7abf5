import type { Reader } from './reader.ts';
import { andstatus } from './readers/andstatus.ts';
import { board } from './readers/board.ts';
import { link } from './readers/link.ts';
import { log } from './readers/log.ts';
import { oldVerse } from './readers/oldVerse.ts';
import { original } from './readers/original.ts';
import { slidysimLink } from './readers/slidysimLink.ts';
import { solution } from './readers/solution.ts';
import { tathamId } from './readers/tathamId.ts';
import { tathamSave } from './readers/tathamSave.ts';
import { verse } from './readers/verse.ts';

/** The first that claims a text reads it, or gives its fault. `board` claims all that is left. */
export const READERS: readonly Reader[] = [
  andstatus,
  original,
  log,
  // Early, since its records can spell any other kind's mark by chance.
  oldVerse,
  link,
  verse,
  solution,
  tathamId,
  tathamSave,
  slidysimLink,
  board,
];
