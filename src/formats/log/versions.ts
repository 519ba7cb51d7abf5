import type { Header } from '../../engine/header.ts';
import { mismatch } from '../../engine/inputError.ts';
import { LOG_FORMAT, LOG_VERSION, type RecordHeader, type RecordTurn } from '../../engine/record.ts';
import { readerOfVersion } from '../checks/versions.ts';
import { type Fields, fieldsOf, wordOf } from './fields.ts';
import { headerFrom, turnFrom } from './version1.ts';

/** Reads the lines of one version into the shapes of the latest. */
interface LogReader {
  headerFrom(field: Fields): Header;
  turnFrom(value: unknown): RecordTurn;
}

const VERSIONS = new Map<number, LogReader>([[1, { headerFrom, turnFrom }]]);

/** A log's checked header, and how the turns below it are read. */
export function openLog(value: unknown): { header: RecordHeader; turnFrom: LogReader['turnFrom'] } {
  const field = fieldsOf(value, 'a header');
  if (wordOf(field('format')) !== LOG_FORMAT) {
    throw mismatch('not-a-game', `a header with "format":"${LOG_FORMAT}"`, field('format') ?? value);
  }
  const reader = readerOfVersion(VERSIONS, field('version'));
  return {
    header: { format: LOG_FORMAT, version: LOG_VERSION, ...reader.headerFrom(field) },
    turnFrom: reader.turnFrom,
  };
}
