import type { Session } from '../engine/session.ts';
import { isBackup } from '../formats/isBackup.ts';
import { readGame } from '../formats/readGame.ts';
import { checkLength, decodeText } from '../formats/text.ts';
import { type App, showPlay } from './app.ts';
import { restoreBackup } from './backups.ts';
import { fingerprintOf } from './fingerprint.ts';
import { watch } from './viewer.ts';

/** Opens a file or text of any kind that we read. A fault is told to the player and changes nothing. */
export async function openContent(app: App, content: Blob | string, noun: string): Promise<void> {
  try {
    const text = typeof content === 'string' ? content : await textOf(content);
    if (isBackup(text)) return await restoreBackup(app, text);
    const { session, isPosition } = readGame(text);
    if (session.status === 'idle') app.play.prepare(session.header, { imported: true });
    else if (isPosition) app.play.begin(session, { imported: true });
    else return await keepAndWatch(app, session);
    showPlay(app);
  } catch (error) {
    app.notices.refuse(`open that ${noun}`, error);
  }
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
  if (!(await app.archive.read(id))) await app.archive.put(id, game);
  app.archive.publish();
}
