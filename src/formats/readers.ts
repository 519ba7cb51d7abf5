import { inputError } from '../engine/inputError.ts';
import { readBoard } from './board/boardText.ts';
import type { Reader } from './reader.ts';
import { andstatus } from './readers/2048/andstatus.ts';
import { oldVerse } from './readers/2048/oldVerse.ts';
import { original } from './readers/2048/original.ts';
import { verse } from './readers/2048/verse.ts';
import { slidysimLink } from './readers/fifteen/slidysimLink.ts';
import { tathamId } from './readers/fifteen/tathamId.ts';
import { tathamSave } from './readers/fifteen/tathamSave.ts';
import { link } from './readers/link.ts';
import { log } from './readers/log.ts';

const ADDRESS = /^\s*https?:\/\/\S*\s*$/i;

/** A board or a game, typed or printed. Being the last reader, it also refuses what is no game at all. */
const board: Reader = {
  format: 'board',
  readsLongText: true,
  claims: () => true,
  read(text) {
    if (!ADDRESS.test(text)) return readBoard(text);
    const message = 'link: expected a game after "#", found an address without one; copy the whole link';
    throw inputError('link-without-game', message);
  },
};

/** The first that claims a text reads it, or gives its fault. `board` claims all that is left. */
export const READERS: readonly Reader[] = [
  andstatus,
  original,
  log,
  // Early, since its records can spell any other kind's mark by chance.
  oldVerse,
  link,
  verse,
  tathamId,
  tathamSave,
  slidysimLink,
  board,
];
