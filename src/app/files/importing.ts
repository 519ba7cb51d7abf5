import { signal } from '@preact/signals-core';
import { proxy } from 'comlink';
import { inputError } from '../../engine/inputError.ts';
import type { Session } from '../../engine/session.ts';
import { sentences } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';
import { connectWorker } from '../connectWorker.ts';
import { kindName } from '../gameNames.ts';
import type { Notice } from '../notices.ts';
import { dateOfDeal, openDaily } from '../play/dailyGame.ts';
import { ORIGINAL_PREFIX } from '../play/play.ts';
import { type Watcher, watch } from '../replay/watch.ts';
import { nameOf } from '../saving/connection.ts';
import { fingerprintOf } from '../saving/fingerprint.ts';
import { keepGame } from '../saving/wholeGames.ts';
import { solve } from '../solver/open.ts';
import { type PackedSession, unpackSession } from './packedSession.ts';
import type { Reader, Reading } from './reader.ts';
import { type Restorer, restoreBackup } from './restore.ts';

export type Importer = Restorer & Watcher;

/** Work that ends sooner than this needs no word. */
const PATIENCE_MS = 400;
/** A board in hex, or as well a time stamp or a card's number. */
const LONG_NUMBER = /\b\d{16}\b/;

/** Opens a file or text of any kind that we read. A fault is thrown before anything changes. */
export async function openContent(
  parts: Importer,
  content: Blob | string,
  isBackupWanted: boolean,
): Promise<void> {
  const { notices } = parts;
  const reader = connectWorker<Reader>(
    new Worker(new URL('./readerWorker.ts', import.meta.url), { type: 'module' }),
  );
  const progress = signal<number | null>(null);
  const waiting: Notice = {
    text: () => say('files.checking'),
    action: { label: () => say('play.cancel'), run: () => reader.stop() },
    stays: 'until dismissed',
    progress,
  };
  const timer = setTimeout(() => notices.show(waiting), PATIENCE_MS);
  try {
    // A backup is checked in the first half of the bar, and stored in the second.
    const onChecked = proxy((share: number) => (progress.value = share / 2));
    const reading = await reader.ask<Reading>((service) => service.read(content, onChecked));
    if (reading.kind === 'fault') {
      const isOtherFile =
        isBackupWanted &&
        reading.facts.format !== 'backup' &&
        reading.code !== 'too-large' &&
        reading.code !== 'empty';
      throw isOtherFile
        ? inputError('not-a-backup', reading.message)
        : Object.assign(inputError(reading.code, reading.message, reading.facts), { draft: reading.draft });
    }
    if (reading.kind === 'backup') {
      await restoreBackup(parts, reading, async (index) => {
        progress.value = (1 + index / reading.games) / 2;
        const { session, notes } = await reader.ask((service) => service.gameOfBackup(index));
        return { session: unpackSession(session), notes };
      });
    } else if (isBackupWanted) {
      const text = (): string =>
        sentences(say('failed.restore'), say('files.isGame', { kind: kindName(reading.session.header) }));
      notices.show({ text, stays: 'until the next' });
    } else if (reading.isPosition) openPosition(parts, reading.session, content);
    else await openGame(parts, unpackSession(reading.session));
  } catch (error) {
    if (nameOf(error) !== 'AbortError') throw error;
  } finally {
    clearTimeout(timer);
    notices.dismiss(waiting);
    reader.stop();
  }
}

/** In the solver, so that it costs no game. Digits that land on a game by a slip are only offered. */
function openPosition(parts: Importer, { header, grid }: PackedSession, content: Blob | string): void {
  const { navigation, notices } = parts;
  const run = (): void => solve(parts, { game: header.game, grid });
  const isAskedFor = navigation.sheet || navigation.activity.takesBoards;
  if (isAskedFor || typeof content !== 'string' || !LONG_NUMBER.test(content)) run();
  else
    notices.show({ text: () => say('solver.mayBeBoard'), action: { label: () => say('solver.solve'), run } });
}

async function openGame(parts: Importer, session: Session): Promise<void> {
  const { play, navigation, savedGames } = parts;
  if (session.status === 'idle') {
    const day = dateOfDeal(session.header);
    if (day) await openDaily(parts, session.header.game, day);
    else play.prepare(session.header, { imported: true });
    return navigation.showPlay();
  }
  // The id comes from the content, so opening the same game twice lists it once.
  const id = ORIGINAL_PREFIX + fingerprintOf(session);
  const notes = {
    id,
    attempt: id,
    imported: true,
    elapsed: session.ms ?? 0,
    updatedAt: Date.now(),
  };
  watch(parts, { session, notes });
  await keepGame(savedGames, { session, notes });
  savedGames.publish();
}
