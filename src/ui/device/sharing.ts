import type { Notices } from '../../app/notices.ts';
import { nameOf } from '../../app/saving/connection.ts';
import type { Session } from '../../engine/session.ts';
import { formatLink } from '../../formats/link/link.ts';
import { exportLog } from '../../formats/log/log.ts';
import { say } from '../../text/words.ts';
import { saveFile } from './saveFile.ts';

export function appAddress(): string {
  return location.origin + location.pathname;
}

/** Saves a file. Where that needs a fresh tap, it asks for one. */
export async function offerFile(notices: Notices, ...file: Parameters<typeof saveFile>): Promise<void> {
  if ((await saveFile(...file)) !== 'refused') return;
  const action = { label: () => say('share.saveAsFile'), run: () => offerFile(notices, ...file) };
  notices.show({ text: () => say('share.notSaved'), action, stays: 'until the next' });
}

export function exportGame(notices: Notices, session: Session): Promise<void> {
  const { game, size } = session.header;
  return offerFile(notices, `${game}-${size}x${size}-${session.score}`, 'jsonl', exportLog(session));
}

/** By the device's share sheet, else the clipboard, else as a file. */
export async function share(notices: Notices, url: string, text?: string, picture?: File): Promise<void> {
  const whole = text ? `${text}\n${url}` : url;
  // Some apps drop the address of a share that has a file, so there it goes in the text.
  const pictured = picture?.size ? { files: [picture], text: whole } : undefined;
  try {
    if (navigator.share)
      return await navigator.share(pictured && navigator.canShare?.(pictured) ? pictured : { url, text });
  } catch (error) {
    if (nameOf(error) === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(whole);
    notices.show({ text: () => say(text ? 'share.resultCopied' : 'share.linkCopied') });
  } catch {
    const action = {
      label: () => say('share.saveAsFile'),
      run: () => offerFile(notices, 'link', 'txt', `${whole}\n`),
    };
    notices.show({ text: () => say('share.refused'), action });
  }
}

export async function shareGame(notices: Notices, session: Session): Promise<void> {
  const fragment = formatLink(session);
  if (fragment) return share(notices, appAddress() + fragment);
  const action = { label: () => say('share.saveAsFile'), run: () => exportGame(notices, session) };
  notices.show({ text: () => say('error.tooLongForLink'), action });
}
