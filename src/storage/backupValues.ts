// What a sound value is: in a backup, and in storage, where earlier releases restored values unchecked.
import * as v from 'valibot';
import { DIRECTIONS } from '../board/direction.ts';
import { SIZES } from '../engine/header.ts';
import { MAX_TURNS, Session } from '../engine/session.ts';
import { rulesOf } from '../games/catalogue.ts';
import type { Fact } from './fact.ts';

const LATEST_DATE = 8.64e15;
const LARGEST_NEW_TILE = 4;

export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
export const moment = v.pipe(amount, v.maxValue(LATEST_DATE));
export const upTo = (most: number): v.GenericSchema<number> => v.pipe(amount, v.integer(), v.maxValue(most));
export const day = v.pipe(
  v.string(),
  v.check((text) => new Date(text).toJSON()?.slice(0, 10) === text),
);

/** A mark's shape. `reachableMark` bounds it for one game. */
export const markEntries = { score: amount, ms: v.optional(amount), tile: v.optional(amount) };

export const flag = v.optional(v.boolean());
export const word = v.pipe(v.string(), v.nonEmpty());

const direction = v.picklist(DIRECTIONS);
const habitCount = v.object({ chances: upTo(MAX_TURNS), kept: upTo(MAX_TURNS) });
export const tally = v.object({
  home: v.object({ side: direction, end: direction }),
  counts: v.record(v.string(), habitCount),
});

/** Loose, so that what this release does not know survives a restore. */
export const factSchema = v.looseObject({
  ...markEntries,
  attempt: word,
  game: word,
  size: v.picklist(SIZES),
  at: moment,
  beganAt: amount,
  helpedAt: v.optional(moment),
  underWayAt: v.optional(moment),
  outcome: v.optional(v.picklist(['win', 'lose', 'abandoned'])),
  isOver: flag,
  deal: v.optional(word),
  retry: flag,
  daily: v.optional(day),
  streakDay: v.optional(day),
  habits: v.optional(tally),
});

/** A mark may come from moves that were undone and replaced, so it is held to what any play could reach. */
export function reachableMark({ header, rules }: Session): v.GenericSchema {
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
    ms: v.optional(moment),
  });
}

/** Throws for a game that this release does not know. */
export function emptyGameOf({ game, size }: Pick<Fact, 'game' | 'size'>): Session {
  return new Session(rulesOf(game), { size });
}

export function isSoundFact(fact: Fact): boolean {
  try {
    return v.is(factSchema, fact) && v.is(reachableMark(emptyGameOf(fact)), fact);
  } catch {
    return false;
  }
}

const entry = (fields: v.ObjectEntries): v.GenericSchema =>
  v.partial(v.looseObject({ at: moment, ...fields }));

type Named = 'preferences' | 'progress';

/** The first pattern that fits a key decides. Keys that this release does not know pass, so that they survive. */
const SCHEMAS: Record<Named, readonly (readonly [RegExp, v.GenericSchema])[]> = {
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
export function valueSchema(store: Named, key: string): v.GenericSchema {
  return v.nullish(SCHEMAS[store].find(([pattern]) => pattern.test(key))?.[1] ?? v.unknown());
}

export function soundValues(store: Named, values: ReadonlyMap<string, unknown>): Map<string, unknown> {
  return new Map(
    [...values].filter(([key, value]) => value !== null && v.is(valueSchema(store, key), value)),
  );
}
