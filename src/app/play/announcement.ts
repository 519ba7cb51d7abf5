import type { Position, Turn } from '../../engine/events.ts';
import { capitalised } from '../../text/numbers.ts';
import { traitsOf } from '../gameTraits.ts';
import type { Cue, View } from '../shownGame.ts';

/** More tiles than this are counted, not named. */
const MOST_NAMED = 4;

function placeOf([row, column]: Position): string {
  return `row ${row} column ${column}`;
}

function listOf(values: readonly number[]): string {
  return values.length > MOST_NAMED ? `${values.length} tiles` : values.join(' and ');
}

function changesOf({ events }: Turn): string[] {
  const merges = events.filter((event) => event.type === 'merge');
  const moves = events.filter((event) => event.type === 'move');
  const spawns = events.filter((event) => event.type === 'spawn');
  const lastMove = moves.at(-1);
  if (spawns.length === 0 && merges.length === 0 && lastMove) {
    return [`slid ${listOf(moves.map(({ value }) => value))}`, `gap at ${placeOf(lastMove.from)}`];
  }
  if (spawns.length > MOST_NAMED) return [`dealt ${spawns.length} tiles`];
  return [
    ...(merges.length > 0 ? [`merged into ${listOf(merges.map(({ value }) => value))}`] : []),
    ...spawns.map(({ value, at }) => `new ${value} at ${placeOf(at)}`),
  ];
}

/** What a screen reader says of a cue, in one short sentence; `null` for nothing. */
export function announcementOf(cue: Cue, { header, score }: View): string | null {
  const standing = `${traitsOf(header.game).scoreLabel.toLowerCase()} ${score}`;
  switch (cue.kind) {
    case 'blocked':
      return `Nothing can move ${cue.direction}.`;
    case 'undo':
      return `Undid ${cue.turn.command}, ${standing}.`;
    case 'turn':
    case 'redo':
      return `${capitalised(cue.turn.command)}: ${[...changesOf(cue.turn), standing].join(', ')}.`;
    default:
      return null;
  }
}
