// The backup file, version 1 (docs/storage.md).
import * as v from 'valibot';
import { messageOf, quote } from '../engine/quote.ts';
import { BACKUP_FORMAT } from '../formats/isBackup.ts';
import { openChecked, playChecked } from './rebuild.ts';
import type { SavedGame } from './savedGame.ts';

const VERSION = 1;

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const mark = v.optional(v.object({ score: amount, ms: v.optional(amount) }));
const LATEST_DATE = 8.64e15;

const gameSchema = v.object({
  notes: v.object({
    id: v.pipe(v.string(), v.nonEmpty()),
    imported: v.boolean(),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
    elapsed: amount,
    updatedAt: v.pipe(amount, v.maxValue(LATEST_DATE)),
    peaks: v.object({ own: mark, assisted: mark }),
  }),
  header: v.object({
    game: v.string(),
    size: v.number(),
    seed: v.optional(v.string()),
    target: v.optional(v.number()),
    board: v.optional(v.array(v.array(v.number()))),
    startedAt: v.optional(v.string()),
    assisted: v.optional(v.boolean()),
  }),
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
  version: v.literal(VERSION),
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
    throw new RangeError(`the backup is cut short or damaged (${messageOf(error)})`);
  }
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new RangeError(`the backup is version ${json.version}, and this release reads version ${VERSION}`);
  }
  const parsed = v.safeParse(backupSchema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new RangeError(
    `the backup at ${v.getDotPath(issue)}: expected ${issue.expected ?? issue.type}, found ${quote(issue.input)}`,
  );
}

export function openBackedUpGame(game: BackedUpGame, index: number): SavedGame {
  try {
    const session = openChecked(game);
    const fault = playChecked(session, game.moves, game.times);
    if (fault) throw new RangeError(fault);
    session.seek(game.cursor);
    return { session, notes: game.notes };
  } catch (error) {
    throw new RangeError(`game ${index + 1} of the backup: ${messageOf(error)}`);
  }
}
