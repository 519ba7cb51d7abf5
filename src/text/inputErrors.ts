import type { Detail, ErrorCode, InputError, Place } from '../engine/inputError.ts';
import { details, sentences } from './firstWords.ts';
import type { MessageId } from './messages.ts';
import { say } from './words.ts';

const CAUSES: Readonly<Record<ErrorCode, MessageId>> = {
  empty: 'error.empty',
  'too-large': 'error.tooLarge',
  'too-complex': 'error.tooComplex',
  'too-many-turns': 'error.tooManyTurns',
  'too-long-for-link': 'error.tooLongForLink',
  'newer-version': 'error.newerVersion',
  damaged: 'error.damaged',
  'link-without-game': 'error.linkWithoutGame',
  'not-text': 'error.notText',
  'not-a-game': 'error.notAGame',
  'is-backup': 'error.isBackup',
  'not-a-backup': 'error.notABackup',
  'unknown-game': 'error.unknownGame',
  'unsupported-variant': 'error.unsupportedVariant',
  'bad-header': 'error.badHeader',
  'not-square': 'error.notSquare',
  'bad-size': 'error.badSize',
  'bad-tile': 'error.badTile',
  'missing-tile': 'error.missingTile',
  'no-tiles': 'error.noTiles',
  unsolvable: 'error.unsolvable',
  'gap-first': 'error.gapFirst',
  'illegal-move': 'error.illegalMove',
  'wrong-spawn': 'error.wrongSpawn',
  'two-readings': 'error.twoReadings',
  'several-games': 'error.severalGames',
  'bad-argument': 'error.damaged',
};

/** Each says all that there is to say of the place. */
const DETAILS: Readonly<Record<Detail, MessageId>> = {
  'short-row': 'error.shortRow',
  'long-row': 'error.longRow',
  exponents: 'error.exponents',
  'other-goal': 'error.otherGoal',
  'no-move': 'error.noMove',
};

/** From the widest to the narrowest. */
const PLACES: readonly (readonly [keyof Place, MessageId])[] = [
  ['game', 'error.atGame'],
  ['line', 'error.atLine'],
  ['record', 'error.atRecord'],
  ['turn', 'error.atTurn'],
  ['move', 'error.atMove'],
  ['row', 'error.atRow'],
  ['column', 'error.atColumn'],
];

/** Why an input was refused, and where, in a player's words. */
export function describeInputError({ code, facts }: InputError): string {
  const { detail, field, found, line, row, limit = 0 } = facts;
  if (detail) return say(DETAILS[detail], { line, row });
  // Text that is no game at all has no place worth naming.
  const known = code === 'not-a-game' ? [] : PLACES.filter(([name]) => facts[name] !== undefined);
  const place = details(known.map(([name, id]) => say(id, { number: facts[name] })));
  return sentences(
    field
      ? say('error.badHeader', { found: `${field}: ${found}` })
      : say(CAUSES[code], { found, limit, megabytes: limit / 1e6 }),
    place && say('error.place', { place }),
  );
}
