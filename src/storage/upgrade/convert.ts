// Turns what versions 1 to 3 stored into facts, for a database and a backup alike. The figures stay as they were.
import * as v from 'valibot';
import { USUAL_SIZE } from '../../engine/header.ts';
import { day } from '../backupValues.ts';
import { attemptOfDaily, type Fact } from '../fact.ts';
import type { SavedGame } from '../savedGame.ts';
import type { OldGame, OldMark, OldNotes, OldResult } from './oldValues.ts';

type Values = Readonly<Record<string, unknown>>;

/** Before version 3, an attempt shows only in a restored copy's id, which adds fingerprints. */
function attemptOf({ attempt, id }: OldNotes): string {
  return attempt ?? id.replace(/(?<!^imported)(-[0-9a-f]{16})+$/, '');
}

/** Before version 3 there were peaks alone, of which a win came before a loss. */
function decisionOf({ decided, peaks: { own, assisted } }: OldNotes): OldResult['decided'] {
  const marks = [own, assisted].filter((mark) => mark?.outcome);
  const mark = marks.find((each) => each?.outcome === 'win') ?? marks[0];
  return (
    decided ?? (mark && { ...mark, isAssisted: mark !== own, isOver: mark.outcome === 'lose' || !mark.tile })
  );
}

function factsOf(result: OldResult): Fact[] {
  const { id, game, size, daily, inStreak, peaks, decided, givenUp, findings } = result;
  // No attempt is taken to have lasted, so that none gives another up.
  const at = decided ? (decided.at ?? result.at) : result.at;
  const shared = {
    attempt: v.is(day, daily) ? attemptOfDaily(game, daily) : id,
    ...{ game, size, at, beganAt: at, score: 0, retry: !!result.retry },
    ...(v.is(day, daily) && { daily, ...(inStreak && { streakDay: daily }) }),
  };
  const factOf = ({ score, ms, tile, outcome }: OldMark, isAssisted: boolean): Fact => ({
    ...{ ...shared, score, ms, tile, outcome },
    ...(isAssisted && { helpedAt: at }),
  });
  // A peak must not be taken for the decision, which came first.
  const peakOf = (mark: OldMark | undefined, isAssisted: boolean): Fact[] =>
    mark ? [{ ...factOf(mark, isAssisted), at: at + Number(!!decided) }] : [];
  return [
    { ...shared, ...(result.assisted && { helpedAt: at }), ...findings },
    ...(decided ? [{ ...factOf(decided, decided.isAssisted), isOver: decided.isOver }] : []),
    ...peakOf(peaks?.own, false),
    ...peakOf(peaks?.assisted, true),
    ...(givenUp === undefined ? [] : [{ ...shared, at: givenUp, outcome: 'abandoned' as const }]),
  ];
}

export function converted(
  games: readonly OldGame[],
  { preferences, progress, results }: { preferences: Values; progress: Values; results: readonly unknown[] },
): { games: SavedGame[]; facts: Fact[]; progress: Values } {
  const recorded = new Map(
    (results as OldResult[]).filter((result) => result?.id).map((result) => [result.id, result]),
  );
  const resultOf = ({ session: { header }, notes }: OldGame): OldResult => {
    const { game, size, assisted } = header;
    const [id, decided] = [attemptOf(notes), decisionOf(notes)];
    // Version 2 took any game but the one in progress as given up, and kept accuracies apart.
    const isLeft =
      !notes.attempt &&
      !recorded.has(id) &&
      !decided &&
      !assisted &&
      preferences[`current/${game}/${size}`] !== notes.id;
    const { percent: accuracy } = Object(progress[`accuracy/${notes.id}`]);
    const first = recorded.get(id)?.decided;
    return {
      ...{ ...notes, id, game, size, assisted, at: notes.updatedAt, decided: first ?? decided },
      ...(isLeft && { givenUp: notes.updatedAt }),
      ...(accuracy && { findings: { accuracy } }),
    };
  };
  const counted = games.filter(({ session, notes }) => !notes.imported && session.length > 0);
  // Version 2 noted the day of a streak when its game was deleted.
  const streakDays = Object.keys(progress).flatMap((key): Fact[] => {
    const [name, game = '', streakDay] = key.split('/');
    if (name !== 'streak' || !progress[key]) return [];
    return [{ attempt: key, game, size: USUAL_SIZE, at: 0, beganAt: 0, score: 0, retry: true, streakDay }];
  });
  return {
    games: games.map(({ session, notes }) => {
      const { peaks: _, decided: __, inStreak: ___, daily, ...kept } = notes;
      const isDaily = v.is(day, daily);
      const attempt = isDaily ? attemptOfDaily(session.header.game, daily) : attemptOf(notes);
      return { session, notes: { ...kept, attempt, beganAt: notes.updatedAt, ...(isDaily && { daily }) } };
    }),
    facts: [...[...recorded.values(), ...counted.map(resultOf)].flatMap(factsOf), ...streakDays],
    progress: Object.fromEntries(
      Object.entries(progress).filter(([key]) => !/^(accuracy|streak)\//.test(key)),
    ),
  };
}
