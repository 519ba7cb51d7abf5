// Reads every version of the backup file (docs/storage.md).
import * as v from 'valibot';
import type { Header } from '../engine/header.ts';
import { inputError, mismatch } from '../engine/inputError.ts';
import { messageOf } from '../engine/quote.ts';
import { at, readAs } from '../formats/checks/fault.ts';
import { checkJsonLimits } from '../formats/checks/jsonLimits.ts';
import { MAX_BYTES } from '../formats/checks/limits.ts';
import { readerOfVersion } from '../formats/checks/versions.ts';
import { BACKUP_FORMAT } from '../formats/isBackup.ts';
import { BACKUP_VERSION, type BackedUpValues } from './backupWriter.ts';
import { openChecked, playChecked } from './rebuild.ts';
import type { Notes, SavedGame } from './savedGame.ts';
import { notesFromVersion1 } from './upgradeNotes.ts';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const LATEST_DATE = 8.64e15;
const moment = v.pipe(amount, v.maxValue(LATEST_DATE));
const mark = v.optional(
  v.looseObject({
    score: amount,
    ms: v.optional(amount),
    tile: v.optional(amount),
    outcome: v.optional(v.picklist(['win', 'lose'])),
    at: v.optional(moment),
  }),
);

// Notes are loose, so that those which this release does not know survive a restore.
const gameSchema = v.object({
  notes: v.looseObject({
    id: v.pipe(v.string(), v.nonEmpty()),
    imported: v.boolean(),
    retry: v.optional(v.boolean()),
    inStreak: v.optional(v.boolean()),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
    elapsed: amount,
    updatedAt: moment,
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
  preferences: v.record(v.string(), v.unknown()),
  progress: v.optional(v.record(v.string(), v.unknown()), {}),
  games: v.array(gameSchema),
});

/** The versions differ in their notes, and in that the first has no `progress`. */
const NOTES_BY_VERSION = new Map<number, (game: SavedGame) => Notes>([
  [1, notesFromVersion1],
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
    const { preferences, progress, games } = checkShape(json);
    const opened = games.map((backedUp, index) => {
      onProgress?.(index / games.length);
      const game = at({ game: index + 1 }, () => openGame(backedUp));
      return { ...game, notes: notesOf(game) };
    });
    return { preferences, progress, games: opened };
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

function checkShape(json: unknown): v.InferOutput<typeof backupSchema> {
  const parsed = v.safeParse(backupSchema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const index = issue.path?.[1]?.key;
  const place = typeof index === 'number' ? { game: index + 1 } : {};
  throw mismatch('damaged', `${issue.expected ?? issue.type} at ${v.getDotPath(issue)}`, issue.input, place);
}

function openGame(game: v.InferOutput<typeof gameSchema>): SavedGame {
  const session = openChecked(game);
  const fault = playChecked(session, game.moves, game.times);
  if (fault) throw fault;
  session.seek(game.cursor);
  return { session, notes: game.notes };
}
