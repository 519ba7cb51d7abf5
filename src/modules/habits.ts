import { type HabitReport, reportOf } from '../coach/2048/habits/report.ts';
import { tallyOf } from '../coach/2048/habits/tally.ts';
import { mismatch } from '../engine/inputError.ts';
import type { GameRecord } from '../engine/record.ts';
import { readRecord } from '../formats/log/log.ts';

/** Which of the six habits some 4×4 games of 2048 keep, and the one to learn next. */
export async function reviewHabits(records: readonly GameRecord[]): Promise<HabitReport> {
  if (!Array.isArray(records)) throw mismatch('bad-argument', 'a list of records', records);
  return reportOf(records.map((record) => tallyOf(readRecord(record))));
}
