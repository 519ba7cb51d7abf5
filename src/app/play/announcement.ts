import type { Direction } from '../../board/direction.ts';
import type { Turn } from '../../engine/events.ts';
import { details, directionName, say } from '../../text/firstWords.ts';
import { traitsOf } from '../gameTraits.ts';
import type { Cue, View } from '../shownGame.ts';

/** More tiles than this are counted, not named. */
const MOST_NAMED = 4;

function tilesOf(events: readonly { readonly value: number }[]): string {
  if (events.length > MOST_NAMED) return say('board.tileCount', { count: events.length });
  return events
    .map(({ value }) => String(value))
    .reduce((first, second) => say('board.pair', { first, second }));
}

function changesOf({ events }: Turn, hasGap: boolean): string[] {
  const merges = events.filter((event) => event.type === 'merge');
  const moves = events.filter((event) => event.type === 'move');
  const spawns = events.filter((event) => event.type === 'spawn');
  const gap = moves.at(-1)?.from;
  if (hasGap && gap) {
    return [say('board.slid', { tiles: tilesOf(moves), row: gap[0], column: gap[1] })];
  }
  if (spawns.length > MOST_NAMED) return [say('board.dealt')];
  return [
    ...(merges.length > 0 ? [say('board.merged', { tiles: tilesOf(merges) })] : []),
    ...spawns.map(({ value, at: [row, column] }) => say('board.spawned', { value, row, column })),
  ];
}

/** What a screen reader says of a cue, in one short sentence; `null` for nothing. */
export function announcementOf(cue: Cue, { header, score }: View): string | null {
  const { words, tap } = traitsOf(header);
  const standing = say(words.spokenScore, { score });
  switch (cue.kind) {
    case 'blocked':
      // The coach says why it holds a move.
      return cue.isHeld ? null : say('board.blocked', { direction: directionName(cue.direction) });
    case 'undo':
      return say('board.undid', { direction: directionName(cue.turn.command as Direction), standing });
    case 'turn':
    case 'redo':
      return say('board.turn', {
        command: cue.turn.command,
        changes: details([...changesOf(cue.turn, !!tap), standing]),
      });
    default:
      return null;
  }
}
