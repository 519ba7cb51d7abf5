// Results as versions 1 to 3 kept them: in a game's notes, and from version 3 in a record of their own too.
import * as v from 'valibot';
import { SIZES } from '../../engine/header.ts';
import type { Session } from '../../engine/session.ts';
import { day, flag, markEntries, moment, reachableMark, tally, upTo, word } from '../backupValues.ts';
import type { Notes } from '../savedGame.ts';

const mark = v.looseObject({
  ...markEntries,
  outcome: v.optional(v.picklist(['win', 'lose'])),
  at: v.optional(moment),
});

export const oldEarnings = v.looseObject({
  retry: flag,
  daily: v.optional(day),
  inStreak: flag,
  peaks: v.looseObject({ own: v.optional(mark), assisted: v.optional(mark) }),
  decided: v.optional(v.looseObject({ ...mark.entries, isAssisted: v.boolean(), isOver: v.boolean() })),
});

export const oldResult = v.looseObject({
  ...oldEarnings.entries,
  id: word,
  game: word,
  size: v.picklist(SIZES),
  at: moment,
  assisted: flag,
  givenUp: v.optional(moment),
  findings: v.optional(v.looseObject({ accuracy: v.optional(upTo(100)), habits: v.optional(tally) })),
});

export type OldMark = v.InferOutput<typeof mark>;
export type OldResult = v.InferOutput<typeof oldResult>;
export type OldNotes = Omit<Notes, 'attempt'> & { attempt?: string } & Pick<
    OldResult,
    'peaks' | 'decided' | 'inStreak'
  >;

export interface OldGame {
  readonly session: Session;
  readonly notes: OldNotes;
}

export function reachableEarnings(session: Session): v.GenericSchema {
  const reachable = v.optional(reachableMark(session));
  return v.object({ peaks: v.object({ own: reachable, assisted: reachable }), decided: reachable });
}
