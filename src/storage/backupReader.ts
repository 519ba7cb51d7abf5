// Reads every version of the backup file (docs/storage.md).
import * as v from 'valibot';
import type { Header } from '../engine/header.ts';
import { inputError } from '../engine/inputError.ts';
import { messageOf, quote } from '../engine/quote.ts';
import { at, readAs } from '../formats/checks/fault.ts';
import { checkJsonLimits } from '../formats/checks/jsonLimits.ts';
import { MAX_BYTES } from '../formats/checks/limits.ts';
import { readerOfVersion } from '../formats/checks/versions.ts';
import { BACKUP_FORMAT } from '../formats/isBackup.ts';
import {
  amount,
  day,
  decisionSchema,
  markSchema,
  moment,
  reachableEarnings,
  reachableResult,
  resultSchema,
  valueSchema,
} from './backupValues.ts';
import { BACKUP_VERSION, type BackedUpValues } from './backupWriter.ts';
import { openChecked, playChecked } from './rebuild.ts';
import type { Notes, SavedGame } from './savedGame.ts';
import { notesFromVersion1 } from './upgradeNotes.ts';

const mark = v.optional(markSchema);

// Notes are loose, so that those which this release does not know survive a restore.
const gameSchema = v.object({
  notes: v.looseObject({
    id: v.pipe(v.string(), v.nonEmpty()),
    attempt: v.optional(v.pipe(v.string(), v.nonEmpty())),
    imported: v.boolean(),
    retry: v.optional(v.boolean()),
    movesTakenOver: v.optional(v.pipe(amount, v.integer())),
    choices: v.optional(v.string()),
    inStreak: v.optional(v.boolean()),
    daily: v.optional(day),
    elapsed: amount,
    updatedAt: moment,
    peaks: v.looseObject({ own: mark, assisted: mark }),
    decided: v.optional(decisionSchema),
  }),
  // Its fields are checked where every header is, by the session.
  header: v.custom<Header>((header) => typeof header === 'object' && header !== null),
  opening: v.nullable(
    v.object({
      command: v.literal('start'),
      events: v.array(
        v.object({ type: v.literal('spawn'), at: v.tuple([v.number(), v.number()]), value: v.number() }),
      ),
      ms: v.optional(amount),
    }),
  ),
  cursor: v.number(),
  moves: v.array(v.number()),
  times: v.array(v.nullable(amount)),
});

const backupSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  preferences: v.record(v.string(), v.unknown()),
  progress: v.optional(v.record(v.string(), v.unknown()), {}),
  results: v.optional(v.array(resultSchema), []),
  games: v.array(v.unknown()),
});

/** The first has other notes and no `progress`. Before the third, results are taken from the games. */
const NOTES_BY_VERSION = new Map<number, (game: SavedGame) => Notes>([
  [1, notesFromVersion1],
  [2, ({ notes }) => notes],
  [BACKUP_VERSION, ({ notes }) => notes],
]);

/** Checks a backup's shape, and every move of every game against the rules. */
export function readBackup(
  text: string,
  onProgress?: (share: number) => void,
): BackedUpValues & { games: SavedGame[] } {
  return readAs('backup', () => {
    const json = parseJson(text);
    const notesOf = readerOfVersion(NOTES_BY_VERSION, json.version);
    const { preferences, progress, results, games } = checked(backupSchema, json);
    checkValues({ preferences, progress, results });
    const opened = games.map((backedUp, index) => {
      onProgress?.(index / games.length);
      const game = at({ game: index + 1 }, () => openGame(checked(gameSchema, backedUp)));
      return { ...game, notes: notesOf(game) };
    });
    return { preferences, progress, results, games: opened };
  });
}

function parseJson(text: string): { readonly version?: unknown } {
  checkJsonLimits(text, MAX_BYTES);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw inputError('damaged', `the backup is cut short or damaged (${messageOf(error)})`);
  }
}

/** A fault names its field, by the `path` to the value and on into it. */
function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown, ...path: string[]): T {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = quote([...path, ...(issue.path ?? []).map(({ key }) => key)].join('.') || 'games');
  const found = quote(issue.input);
  const message = `expected ${issue.expected ?? issue.type} at ${field}, found ${found}`;
  throw inputError('damaged', message, issue.input === undefined ? {} : { field, found });
}

function checkValues(values: BackedUpValues): void {
  for (const store of ['preferences', 'progress'] as const) {
    for (const [key, value] of Object.entries(values[store])) checked(valueSchema(store, key), value, key);
  }
  for (const [index, result] of values.results.entries())
    checked(reachableResult(result), result, 'results', String(index));
}

function openGame(game: v.InferOutput<typeof gameSchema>): SavedGame {
  const session = openChecked(game);
  const fault = playChecked(session, game.moves, game.times);
  if (fault) throw fault;
  session.seek(game.cursor);
  checked(reachableEarnings(session), game.notes, 'notes');
  return { session, notes: game.notes };
}
