import { isInputError } from '../../src/engine/inputError.ts';
import { readGame } from '../../src/formats/readGame.ts';
import { gridText } from './grids.ts';

export const sessionIn = async (text: string | Uint8Array) => (await readGame(text)).session;

export const boardIn = async (text: string | Uint8Array) => gridText((await sessionIn(text)).grid);

/** The code and the facts of the error that a text is refused with. */
export async function refusalOf(text: string | Uint8Array) {
  const error = await readGame(text).catch((thrown) => thrown);
  if (!isInputError(error)) throw new Error('expected a refusal', { cause: error });
  return { code: error.code, ...error.facts };
}
