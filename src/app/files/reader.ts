import { type InputError, isInputError } from '../../engine/inputError.ts';
import { checkLength } from '../../formats/checks/limits.ts';
import { withoutCodeFence } from '../../formats/codeFence.ts';
import { isBackup } from '../../formats/isBackup.ts';
import { readText } from '../../formats/readText.ts';
import { decodeText } from '../../formats/text.ts';
import { readBackup } from '../../storage/backupReader.ts';
import type { BackedUpValues } from '../../storage/backupWriter.ts';
import type { Notes, SavedGame } from '../../storage/savedGame.ts';
import { type PackedSession, packSession } from './packedSession.ts';

export type Reading =
  | { readonly kind: 'game'; readonly session: PackedSession; readonly isPosition: boolean }
  | { readonly kind: 'backup'; readonly values: BackedUpValues; readonly games: number }
  // As data, since an error loses its own fields on its way out of a worker.
  | ({ readonly kind: 'fault' } & Pick<InputError, 'code' | 'facts' | 'message' | 'draft'>);

/** Reads and checks one file or text. It runs in a worker, since a large file takes a while. */
export class Reader {
  #games: SavedGame[] = [];

  async read(content: Blob | string, onProgress: (share: number) => void): Promise<Reading> {
    try {
      return await this.#read(content, onProgress);
    } catch (error) {
      if (!isInputError(error)) throw error;
      const { code, facts, message, draft } = error;
      return { kind: 'fault', code, facts, message, draft };
    }
  }

  /** A backup's games come one at a time, so that the page never has to take in all at once. */
  gameOfBackup(index: number): { session: PackedSession; notes: Notes } {
    const { session, notes } = this.#games[index] as SavedGame;
    return { session: packSession(session), notes };
  }

  async #read(content: Blob | string, onProgress: (share: number) => void): Promise<Reading> {
    checkLength(typeof content === 'string' ? content.length : content.size);
    const bytes = typeof content === 'string' ? undefined : new Uint8Array(await content.arrayBuffer());
    const text = bytes ? decodeText(bytes) : String(content);
    if (!isBackup(text)) {
      const { session, isPosition } = await readText(text, bytes);
      return { kind: 'game', session: packSession(session), isPosition };
    }
    const { games, ...values } = readBackup(withoutCodeFence(text), onProgress);
    this.#games = games;
    return { kind: 'backup', values, games: games.length };
  }
}
