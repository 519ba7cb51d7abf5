import type { Session } from '../../engine/session.ts';
import { isBackup } from '../../formats/isBackup.ts';
import { readGame } from '../../formats/readGame.ts';
import { checkLength, decodeText } from '../../formats/text.ts';
import { type App, showPlay } from '../app.ts';
import { watch } from '../replay/viewer.ts';
import { restoreBackup } from './backups.ts';
import { fingerprintOf } from './fingerprint.ts';

/** Checking more text than this takes long enough to need a word. */
const LONG_TEXT = 1_000_000;
const PAINT_MS = 60;

/** Opens a file or text of any kind that we read. A fault is thrown before anything changes. */
export async function openContent(app: App, content: Blob | string): Promise<void> {
  const text = typeof content === 'string' ? content : await textOf(content);
  const waiting = { text: 'Checking every move…' };
  if (text.length > LONG_TEXT) {
    app.notices.show(waiting);
    await new Promise((resolve) => setTimeout(resolve, PAINT_MS));
  }
  await (isBackup(text) ? restoreBackup(app, text) : openGame(app, text));
  app.notices.dismiss(waiting);
}

async function openGame(app: App, text: string): Promise<void> {
  const { session, isPosition } = await readGame(text);
  if (session.status === 'idle') app.play.prepare(session.header, { imported: true });
  else if (isPosition) app.play.begin(session, { imported: true });
  else return keepAndWatch(app, session);
  showPlay(app);
}

async function textOf(file: Blob): Promise<string> {
  checkLength(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

async function keepAndWatch(app: App, session: Session): Promise<void> {
  // The id comes from the content, so opening the same game twice lists it once.
  const id = `imported-${fingerprintOf(session)}`;
  const game = {
    session,
    notes: { id, imported: true, elapsed: session.ms ?? 0, updatedAt: Date.now(), peaks: {} },
  };
  watch(app, game);
  if (!(await app.savedGames.read(id))) await app.savedGames.put(id, game);
  app.savedGames.publish();
}
