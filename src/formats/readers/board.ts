import { inputError } from '../../engine/inputError.ts';
import { readBoard } from '../board/boardText.ts';
import type { Reader } from '../reader.ts';

const ADDRESS = /^\s*https?:\/\/\S*\s*$/i;

/** A board or a game, typed or printed. Being the last reader, it also refuses what is no game at all. */
export const board: Reader = {
  format: 'board',
  readsLongText: true,
  claims: () => true,
  read(text) {
    if (!ADDRESS.test(text)) return readBoard(text);
    const message = 'link: expected a game after "#", found an address without one; copy the whole link';
    throw inputError('link-without-game', message);
  },
};
