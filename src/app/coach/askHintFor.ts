import type { Hint } from '../../coach/adviser.ts';
import type { Level } from '../../coach/approach.ts';
import type { Session } from '../../engine/session.ts';
import { approachTo, type Coached } from './approach.ts';
import { askHint } from './client.ts';

export function askHintFor(
  parts: Coached,
  session: Session,
  level: Level,
  left: AbortSignal,
): Promise<Hint | null> {
  return askHint(session.header.game, session.grid, { level, ...approachTo(parts, session) }, left);
}
