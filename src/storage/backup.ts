// The backup file, version 1 (docs/storage.md).
import * as v from 'valibot';
import type { Header } from '../engine/header.ts';
import { inputError, mismatch } from '../engine/inputError.ts';
import { messageOf } from '../engine/quote.ts';
import { at, newerVersion } from '../formats/fault.ts';
import { BACKUP_FORMAT } from '../formats/isBackup.ts';
import { openChecked, playChecked } from './rebuild.ts';
import type { SavedGame } from './savedGame.ts';

const VERSION = 1;

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const mark = v.optional(v.looseObject({ score: amount, ms: v.optional(amount) }));
const LATEST_DATE = 8.64e15;

// Notes are loose, so that those which this release does not know survive a restore.
const gameSchema = v.object({
  notes: v.looseObject({
    id: v.pipe(v.string(), v.nonEmpty()),
    imported: v.boolean(),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
    elapsed: amount,
    updatedAt: v.pipe(amount, v.maxValue(LATEST_DATE)),
    peaks: v.looseObject({ own: mark, assisted: mark }),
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
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  preferences: v.record(v.string(), v.unknown()),
  games: v.array(gameSchema),
});

export type BackedUpGame = v.InferOutput<typeof gameSchema>;
export type Backup = v.InferOutput<typeof backupSchema>;

/** One game of a backup, as a line of JSON. */
export function formatBackedUpGame({ session, notes }: SavedGame): string {
  const { header, opening, cursor, line } = session;
  const moves = line.segments.flatMap((segment) => segment.moves);
  const times = line.segments.flatMap((segment) => segment.times);
  return JSON.stringify({ notes, header, opening, cursor, moves, times });
}

export function formatBackup(preferences: Record<string, unknown>, games: readonly string[]): string {
  const head = JSON.stringify({ format: BACKUP_FORMAT, version: VERSION, preferences }).slice(0, -1);
  return `${head},"games":[\n${games.join(',\n')}\n]}\n`;
}

/** Checks the file's shape. `openBackedUpGame` checks each game against the rules. */
export function parseBackup(text: string): Backup {
  let json: { version?: unknown };
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw inputError('damaged', `the backup is cut short or damaged (${messageOf(error)})`);
  }
  if (typeof json.version === 'number' && json.version > VERSION) throw newerVersion(VERSION, json.version);
  const parsed = v.safeParse(backupSchema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const index = issue.path?.[1]?.key;
  const place = typeof index === 'number' ? { game: index + 1 } : {};
  throw mismatch('damaged', `${issue.expected ?? issue.type} at ${v.getDotPath(issue)}`, issue.input, place);
}

export function openBackedUpGame(game: BackedUpGame, index: number): SavedGame {
  return at({ game: index + 1 }, () => {
    const session = openChecked(game);
    const fault = playChecked(session, game.moves, game.times);
    if (fault) throw fault;
    session.seek(game.cursor);
    return { session, notes: game.notes };
  });
}
