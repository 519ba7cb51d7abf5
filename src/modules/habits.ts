import { type HabitReport, type HabitTally, reportOf } from '../coach/2048/habits/report.ts';
import { tallyOf } from '../coach/2048/habits/tally.ts';
import { mismatch } from '../engine/inputError.ts';
import type { GameRecord } from '../engine/record.ts';
import { readRecord } from '../formats/log/log.ts';
import { loadNetworks } from './loadCoach.ts';

/** Which of the six habits some 4×4 games of 2048 keep, and the one to learn next. */
export async function reviewHabits(records: readonly GameRecord[]): Promise<HabitReport> {
  if (!Array.isArray(records)) throw mismatch('bad-argument', 'a list of records', records);
  const sessions = records.map((record) => readRecord(record));
  const networks = await loadNetworks();
  const tallies: HabitTally[] = [];
  for (const session of sessions)
    tallies.push(tallyOf(networks, session, { home: reportOf(tallies).home ?? undefined }));
  return reportOf(tallies);
}
