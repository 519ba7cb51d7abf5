// Reads every version of the backup file (docs/storage.md).
import * as v from 'valibot';
import type { Header } from '../engine/header.ts';
import { type InputError, inputError } from '../engine/inputError.ts';
import { messageOf, quote } from '../engine/quote.ts';
import type { Session } from '../engine/session.ts';
import { at, readAs } from '../formats/checks/fault.ts';
import { scanJson } from '../formats/checks/json.ts';
import { checkLength, checkVersion } from '../formats/checks/limits.ts';
import { BACKUP_FORMAT } from '../formats/isBackup.ts';
import {
  amount,
  day,
  emptyGameOf,
  factSchema,
  flag,
  moment,
  reachableMark,
  valueSchema,
  word,
} from './backupValues.ts';
import { BACKUP_LIMITS, BACKUP_VERSION, type BackedUpValues } from './backupWriter.ts';
import { openChecked, playChecked } from './rebuild.ts';
import type { SavedGame } from './savedGame.ts';
import { converted } from './upgrade/convert.ts';
import { type OldGame, oldEarnings, oldResult, reachableEarnings } from './upgrade/oldValues.ts';
import { notesFromVersion1 } from './upgrade/version1.ts';

type Contents = BackedUpValues & { games: SavedGame[] };
/** Its notes are checked as far as every version shares them. */
type AnyContents = Omit<Contents, 'games'> & { games: OpenGame[]; results: unknown[] };
type OpenGame = ReturnType<typeof openGame>;

// Notes are loose, so that those which this release does not know survive a restore.
const gameSchema = v.object({
  notes: v.looseObject({
    id: word,
    attempt: v.optional(word),
    imported: v.boolean(),
    retry: flag,
    movesTakenOver: v.optional(v.pipe(amount, v.integer())),
    choices: v.optional(v.string()),
    daily: v.optional(day),
    elapsed: amount,
    updatedAt: moment,
    beganAt: v.optional(amount),
    underWayAt: v.optional(moment),
    helpedAt: v.optional(moment),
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
  facts: v.optional(v.array(factSchema), []),
  results: v.optional(v.array(v.unknown()), []),
  games: v.array(v.unknown()),
});

function fromEarlier(backup: AnyContents, upgrade = ({ notes }: OldGame) => notes): Contents {
  const results = backup.results.map((found, index) => {
    const result = checked(oldResult, found, 'results', String(index));
    checked(reachableEarnings(emptyGameOf(result)), result, 'results', String(index));
    return result;
  });
  const games = backup.games.map(({ session, notes }, index) =>
    at({ game: index + 1 }, () => {
      const old = { ...notes, ...checked(oldEarnings, notes, 'notes') };
      checked(reachableEarnings(session), old, 'notes');
      return { session, notes: upgrade({ session, notes: old }) };
    }),
  );
  return { preferences: backup.preferences, ...converted(games, { ...backup, results }) };
}

function fromLatest({ games, results: _, ...values }: AnyContents): Contents {
  return {
    ...values,
    games: games.map(({ session, notes }) => ({
      session,
      notes: { ...notes, attempt: notes.attempt ?? notes.id },
    })),
  };
}

/** Checks a backup's shape, and every move of every game against the rules. */
export function readBackup(text: string, onProgress?: (share: number) => void): Contents {
  return readAs('backup', () => {
    const json = parseJson(text);
    checkVersion(json.version, BACKUP_VERSION);
    const { preferences, progress, facts, results, games } = checked(backupSchema, json);
    checkValues({ preferences, progress, facts });
    const opened = games.map((backedUp, index) => {
      onProgress?.(index / games.length);
      return at({ game: index + 1 }, () => openGame(checked(gameSchema, backedUp)));
    });
    const backup = { preferences, progress, facts, results, games: opened };
    if (json.version === BACKUP_VERSION) return fromLatest(backup);
    return fromEarlier(backup, json.version === 1 ? notesFromVersion1 : undefined);
  });
}

/** Refuses one that is past a limit before it is parsed, which could take more memory than a tab has. */
export function checkBackupSize(text: string): void {
  checkLength(text.length);
  const { parts, ...entries } = BACKUP_LIMITS;
  const limits = new Map(Object.entries({ ...entries, results: entries.facts }));
  const found = scanJson(text, (field, count) => {
    const limit = limits.get(field) ?? entries.preferences;
    if (count > limit) throw beyond(limit, `entries in ${quote(field)}`);
  });
  if (found.parts > parts) throw beyond(parts, 'lists, objects and fields');
}

function beyond(limit: number, what: string): InputError {
  return inputError(
    'too-complex',
    `expected a backup with at most ${limit.toLocaleString('en')} ${what}, found more`,
    { limit },
  );
}

function parseJson(text: string): { readonly version?: unknown } {
  checkBackupSize(text);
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
  for (const [index, fact] of values.facts.entries())
    checked(reachableMark(emptyGameOf(fact)), fact, 'facts', String(index));
}

function openGame(game: v.InferOutput<typeof gameSchema>): { session: Session; notes: typeof game.notes } {
  const session = openChecked(game);
  const fault = playChecked(session, game.moves, game.times);
  if (fault) throw fault;
  session.seek(game.cursor);
  return { session, notes: game.notes };
}
