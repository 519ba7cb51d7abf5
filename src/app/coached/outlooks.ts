import type { Session } from '../../engine/session.ts';
import type { Coached } from '../coach/approach.ts';
import { outlookOf2048 } from './2048/outlook.ts';
import { outlookOfFifteen } from './fifteen/outlook.ts';
import type { Outlook } from './outlook.ts';

type Lookout = (session: Session, parts: Coached, left: AbortSignal) => Outlook | Promise<Outlook>;

const LOOKOUTS: Readonly<Record<string, Lookout>> = { '2048': outlookOf2048, fifteen: outlookOfFifteen };

/** Of the position at the cursor. It holds for as long as the session stays there. */
export async function outlookOf(session: Session, parts: Coached, left: AbortSignal): Promise<Outlook> {
  return (LOOKOUTS[session.header.game] as Lookout)(session, parts, left);
}
