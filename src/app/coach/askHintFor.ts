import { homeOfGame } from '../../coach/2048/corner/home.ts';
import type { Hint } from '../../coach/adviser.ts';
import type { Level } from '../../coach/levels.ts';
import type { Session } from '../../engine/session.ts';
import { traitsOf } from '../gameTraits.ts';
import type { Settings } from '../settings.ts';
import { askHint } from './client.ts';

/** A hint by the player's chosen method, and for their own home. */
export function askHintFor(session: Session, settings: Settings, level: Level): Promise<Hint | null> {
  const { header, grid } = session;
  const method = settings.get(traitsOf(header).methodSetting);
  return askHint(header.game, grid, {
    level,
    method,
    ...(method === 'corner' && { home: homeOfGame(session) }),
  });
}
