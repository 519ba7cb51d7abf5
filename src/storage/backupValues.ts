// What a sound value is: in a backup, and in storage, where earlier releases restored values unchecked.
import * as v from 'valibot';
import { DIRECTIONS } from '../board/direction.ts';
import { SIZES } from '../engine/header.ts';
import { MAX_TURNS, Session } from '../engine/session.ts';
import { rulesOf } from '../games/catalogue.ts';
import type { Result } from './result.ts';
import type { SavedGame } from './savedGame.ts';
import type { ValueStore } from './store.ts';

const LATEST_DATE = 8.64e15;
const LARGEST_NEW_TILE = 4;

export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
export const moment = v.pipe(amount, v.maxValue(LATEST_DATE));
const upTo = (most: number): v.GenericSchema<number> => v.pipe(amount, v.integer(), v.maxValue(most));
export const day = v.pipe(
  v.string(),
  v.check((text) => new Date(text).toJSON()?.slice(0, 10) === text),
);

/** A mark's shape. `reachableMark` bounds it for one game. */
export const markSchema = v.looseObject({
  score: amount,
  ms: v.optional(amount),
  tile: v.optional(amount),
  outcome: v.optional(v.picklist(['win', 'lose'])),
  at: v.optional(moment),
});

export const decisionSchema = v.looseObject({
  ...markSchema.entries,
  isAssisted: v.boolean(),
  isOver: v.boolean(),
});

const flag = v.optional(v.boolean());
const word = v.pipe(v.string(), v.nonEmpty());

const direction = v.picklist(DIRECTIONS);
const habitCount = v.object({ chances: upTo(MAX_TURNS), kept: upTo(MAX_TURNS) });
const tally = v.object({
  home: v.object({ side: direction, end: direction }),
  counts: v.record(v.string(), habitCount),
});

/** Loose, so that what this release does not know survives a restore. */
export const resultSchema = v.looseObject({
  id: word,
  game: word,
  size: v.picklist(SIZES),
  at: moment,
  retry: flag,
  daily: v.optional(day),
  inStreak: flag,
  assisted: flag,
  peaks: v.looseObject({ own: v.optional(markSchema), assisted: v.optional(markSchema) }),
  decided: v.optional(decisionSchema),
  givenUp: v.optional(moment),
  findings: v.optional(v.looseObject({ accuracy: v.optional(upTo(100)), habits: v.optional(tally) })),
});

/** A mark may come from moves that were undone and replaced, so it is held to what any play could reach. */
function reachableMark({ header, rules, ms = 0 }: Session): v.GenericSchema {
  const { size, board } = header;
  const dealt = LARGEST_NEW_TILE * (MAX_TURNS + 1);
  // A board that began empty is at its fullest with one tile of each power.
  const total = board
    ? board.flat().reduce((sum, tile) => sum + tile, dealt)
    : Math.min(dealt, LARGEST_NEW_TILE * 2 ** (size * size));
  return v.looseObject({
    // A tile scores each time that it doubles. Where tiles do not grow, a turn slides at most a row.
    score: upTo(rules.target ? total * Math.ceil(Math.log2(total)) : MAX_TURNS * size),
    tile: v.optional(upTo(total)),
    ms: v.optional(v.pipe(amount, v.maxValue(Math.max(ms, LATEST_DATE)))),
  });
}

/** The bounds on what a game's notes, or a result, say that it has earned. */
export function reachableEarnings(session: Session): v.GenericSchema {
  const mark = v.optional(reachableMark(session));
  return v.object({ peaks: v.object({ own: mark, assisted: mark }), decided: mark });
}

/** Throws for a game that this release does not know. */
export function reachableResult({ game, size }: Result): v.GenericSchema {
  return reachableEarnings(new Session(rulesOf(game), { size }));
}

export function isSoundResult(result: Result): boolean {
  return v.is(resultSchema, result) && v.is(reachableResult(result), result);
}

/** A stored game without the notes that a restore would refuse. */
export function soundGame({ session, notes: { daily, decided, ...notes } }: SavedGame): SavedGame {
  const isSound = (mark: unknown): boolean => v.is(reachableMark(session), mark);
  const { own, assisted, ...others } = notes.peaks;
  const peaks = { ...others, ...(isSound(own) && { own }), ...(isSound(assisted) && { assisted }) };
  return {
    session,
    notes: { ...notes, peaks, ...(isSound(decided) && { decided }), ...(v.is(day, daily) && { daily }) },
  };
}

const entry = (fields: v.ObjectEntries): v.GenericSchema =>
  v.partial(v.looseObject({ at: moment, ...fields }));

/** The first pattern that fits a key decides. Keys that this release does not know pass, so that they survive. */
const SCHEMAS: Record<ValueStore, readonly (readonly [RegExp, v.GenericSchema])[]> = {
  preferences: [
    [/^(told\/|setting\/(sound|haptics|arrows|coached|speedControls)$)/, v.boolean()],
    [/^(game$|current\/|previous\/|setting\/(language|theme|animation|autoplay|colours|method\w*)$)/, word],
    [/^size\//, v.picklist(SIZES)],
    [/^arrival\//, v.looseObject({ cursor: upTo(MAX_TURNS), isNew: v.boolean() })],
  ],
  progress: [
    [/^accuracy\//, entry({ percent: v.pipe(amount, v.maxValue(100)) })],
    [
      /^missed\//,
      entry({
        game: word,
        grid: v.array(v.array(amount)),
        played: v.looseObject({ direction, count: upTo(Math.max(...SIZES)) }),
        better: direction,
        method: word,
        due: day,
      }),
    ],
    [/^/, entry({})],
  ],
};

/** `null` is a value that was taken back. */
export function valueSchema(store: ValueStore, key: string): v.GenericSchema {
  return v.nullish(SCHEMAS[store].find(([pattern]) => pattern.test(key))?.[1] ?? v.unknown());
}

export function soundValues(store: ValueStore, values: ReadonlyMap<string, unknown>): Map<string, unknown> {
  return new Map(
    [...values].filter(([key, value]) => value !== null && v.is(valueSchema(store, key), value)),
  );
}
