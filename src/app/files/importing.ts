import type { Session } from '../../engine/session.ts';
import { isBackup } from '../../formats/isBackup.ts';
import { checkLength } from '../../formats/limits.ts';
import { readGame } from '../../formats/readGame.ts';
import { decodeText } from '../../formats/text.ts';
import { say } from '../../text/words.ts';
import type { Navigation } from '../mode.ts';
import { Viewer } from '../replay/viewer.ts';
import { type Restorer, restoreBackup } from './backups.ts';
import { fingerprintOf } from './fingerprint.ts';

export interface Importer extends Restorer {
  readonly navigation: Navigation;
}

/** Checking more text than this takes long enough to need a word. */
const LONG_TEXT = 1_000_000;
const PAINT_MS = 60;

/** Opens a file or text of any kind that we read. A fault is thrown before anything changes. */
export async function openContent(parts: Importer, content: Blob | string): Promise<void> {
  const text = typeof content === 'string' ? content : await textOf(content);
  const waiting = { text: () => say('files.checking') };
  if (text.length > LONG_TEXT) {
    parts.notices.show(waiting);
    await new Promise((resolve) => setTimeout(resolve, PAINT_MS));
  }
  await (isBackup(text) ? restoreBackup(parts, text) : openGame(parts, text));
  parts.notices.dismiss(waiting);
}

async function openGame(parts: Importer, text: string): Promise<void> {
  const { session, isPosition } = await readGame(text);
  if (session.status === 'idle') parts.play.prepare(session.header, { imported: true });
  else if (isPosition) parts.play.begin(session, { imported: true });
  else return keepAndWatch(parts, session);
  parts.navigation.showPlay();
}

async function textOf(file: Blob): Promise<string> {
  checkLength(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

async function keepAndWatch(parts: Importer, session: Session): Promise<void> {
  // The id comes from the content, so opening the same game twice lists it once.
  const id = `imported-${fingerprintOf(session)}`;
  const game = {
    session,
    notes: { id, imported: true, elapsed: session.ms ?? 0, updatedAt: Date.now(), peaks: {} },
  };
  parts.navigation.watch(new Viewer(game, parts.notices));
  if (!(await parts.savedGames.read(id))) await parts.savedGames.put(id, game);
  parts.savedGames.publish();
}
