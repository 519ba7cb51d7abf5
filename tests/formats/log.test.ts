import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_TURNS } from '../../src/engine/session.ts';
import { exportLog } from '../../src/formats/log/log.ts';
import { formatLog, Game, GameOfFifteen, parseLog, replay } from '../../src/index.ts';
import { testText } from '../support/files.ts';
import { anyPlayedGame, PROPERTY_RUNS, playRandomly } from '../support/games.ts';
import { gridText } from '../support/grids.ts';

const LOG = testText('logs/2048-four-turns.jsonl');
const FIFTEEN = testText('logs/fifteen-from-a-board.jsonl');
const [HEADER, START] = LOG.split('\n');
const open = (text) => replay(parseLog(text));

it('replays to the live game, from the full and the short form', () => {
  const property = fc.property(anyPlayedGame, fc.boolean(), (game, short) => {
    const record = game.getRecord({ short });
    const parsed = parseLog(formatLog(record));
    const again = replay(parsed);
    expect(JSON.stringify(parsed)).toBe(JSON.stringify(record));
    expect(again).toBeInstanceOf(game.constructor);
    expect(formatLog(again.getRecord())).toBe(exportLog(game.session));
    expect([again.getState(), again.getScore(), again.getStatus()]).toEqual([
      game.getState(),
      game.getScore(),
      game.getStatus(),
    ]);
  });
  fc.assert(property, PROPERTY_RUNS);
});

it('keeps the date, the assisted mark and the times, and ignores unknown fields', () => {
  const text = LOG.replace(
    '"size":4',
    '"size":4,"startedAt":"2025-01-31T09:30:00Z","assisted":true,"by":"me"',
  );
  const { header, turns } = open(text.replace('"up",', '"up","ms":1500,"mood":1,')).getRecord();
  expect(header).toEqual({
    format: 'tileslide',
    version: 1,
    game: '2048',
    size: 4,
    startedAt: '2025-01-31T09:30:00Z',
    assisted: true,
  });
  expect(turns.map(({ ms }) => ms)).toEqual([undefined, undefined, 1500, undefined]);
});

it("takes a turn's events in any order", () => {
  const game = playRandomly(new Game(undefined, { seed: 'order' }), 40);
  const { header, turns } = game.getRecord();
  const flip = (event) => (event.type === 'merge' ? { ...event, from: event.from.toReversed() } : event);
  const reversed = turns.map((turn) => ({ ...turn, events: turn.events.toReversed().map(flip) }));
  expect(replay({ header, turns: reversed }).getRecord()).toEqual(game.getRecord());
});

it('opens with one tile when there is no seed', () => {
  const game = open(`${HEADER}\n{"command":"start","events":[{"type":"spawn","at":[4,4],"value":4}]}`);
  expect(gridText(game.getState())).toBe('0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4');
});

it('is idle with a header alone, unless that has a board', () => {
  expect([HEADER, FIFTEEN.split('\n')[0]].map((text) => open(text).getStatus())).toEqual(['idle', 'playing']);
});

it('allows an empty start on a given Fifteen', () => {
  expect(open(FIFTEEN.replace('\n', '\n{"command":"start"}\n')).getStatus()).toBe('win');
});

it('exports a game of more than 10,000 moves in the short form', () => {
  const { session } = playRandomly(new GameOfFifteen(undefined, { seed: 'long' }), 10_001);
  expect(exportLog(session.copy(10_000))).toContain('"move"');
  const text = exportLog(session);
  expect(text).not.toContain('"move"');
  expect(open(text).getScore()).toBe(10_001);
});

it('escapes a seed that could steer a terminal', () => {
  const seed = '\x1b[2J\x9b2J\u202e';
  const text = formatLog(new Game(undefined, { seed }).getRecord());
  expect(text).toMatch(/^[ -~]+\n$/);
  expect(parseLog(text).header.seed).toBe(seed);
});

describe('a fault names its line, what was expected and what was found', () => {
  const SPAWN = '{"type":"spawn","at":[2,2],"value":2}';
  const seeded = formatLog(playRandomly(new Game(undefined, { seed: 'a' }), 3).getRecord({ short: true }));

  it.each([
    ['', /empty/],
    [' \n\n', /empty/],
    [START, /^line 1: expected a header/],
    [LOG.replace('"version":1', '"version":2'), /^line 1: .*found version 2, which needs a newer/],
    [LOG.replace('"2048"', '"chess"'), /^line 1: expected the game .*found "chess"/],
    [LOG.replace('"size":4', '"size":9'), /^line 1: expected a size from 3 to 8, found 9/],
    [LOG.replace('"size":4', '"size":4,"startedAt":"2025-13-01"'), /^line 1: .*ISO 8601/],
    [LOG.replace('"size":4', '"size":4,"assisted":"no"'), /^line 1: .*true or false, found "no"/],
    [LOG.replace(`${START}\n`, ''), /^line 2: expected "start".*found "right"/],
    [`${HEADER}\n${START}\n${START}`, /^line 3: expected a move.*found "start"/],
    [LOG.replace('[1,4],"value":2', '[1,1],"value":2'), /^line 2: .*empty cell.*occupied/],
    [`${HEADER}\n${START}\n{"command":"up"}`, /^line 3: .*found "up", which is blocked/],
    [
      LOG.replace('"to":[1,4],"value":4', '"to":[1,4],"value":8'),
      /^line 3: expected a merge .* into 4 .*found .* into 8/,
    ],
    [LOG.replace('"to":[1,2]', '"to":[2,2]'), /^line 4: expected a move .* to \[1,2\].*found .* to \[2,2\]/],
    [`${HEADER}\n${LOG.split('\n')[2].replace('right', 'start')}`, /^line 2: expected spawns alone/],
    [LOG.replace('"up"', '"north"'), /^line 4: expected a command .*found "north"/],
    [LOG.replace('"up",', '"up","ms":-1,'), /^line 4: expected "ms".*found -1/],
    [LOG.replace('"up",', '"up" '), /^line 4: expected valid JSON/],
    [LOG.replace(SPAWN, ''), /^line 5: expected one spawn, found none/],
    [LOG.replace(SPAWN, `${SPAWN},${SPAWN}`), /^line 5: expected one spawn, found 2/],
    [LOG.replace(SPAWN, SPAWN.replace(':2}', ':8}')), /^line 5: expected a spawn of 2 or 4, found 8/],
    [LOG.replace('[2,2]', '[5,2]'), /^line 5: expected a spawn on the board/],
    [LOG.replace('[2,2]', '"b2"'), /^line 5: expected \[row, column\].*found "b2"/],
    [LOG.slice(0, -9), /^line 5: .*cut short/],
    [`${LOG}thanks`, /^line 6: expected a JSON object, found "thanks"/],
    [`\n${LOG.replace('[2,2]', '[1,1]').replaceAll('\n', '\r\n\r\n')}`, /^line 10: .*occupied/],
    [seeded.replace('"seed":"a"', '"seed":"b"'), /^line 2: expected a spawn .* by the seed, found a spawn/],
    [seeded.replace(/[24]\}\]\}\n$/, '8}]}'), /^line 5: expected a spawn .* by the seed, found a spawn of 8/],
    [FIFTEEN.replace('14,15', '15,14'), /^line 1: .*unsolvable/],
    [FIFTEEN.replace('"count":3', '"count":4'), /^line 2: .*count of 4, which is blocked/],
    [FIFTEEN.replace('"count":3', '"count":0'), /^line 2: expected a "count" from 1, found 0/],
    [FIFTEEN.replace('"count":2', `"count":2,"events":[${SPAWN}]`), /^line 3: expected no spawn, found 1/],
    [`${FIFTEEN}{"command":"right"}`, /^line 4: .*the game is over/],
  ])('case %#', (text, fault) => expect(() => open(text)).toThrow(fault));

  it('in a record that never was text', () => {
    const { header, turns } = parseLog(LOG);
    expect(() => replay({ header, turns: [...turns, null] })).toThrow(/^line 6: expected a turn, found null/);
  });

  it('past the turn limit, before any turn is read', () => {
    expect(() => parseLog(`${HEADER}\n${'{}\n'.repeat(MAX_TURNS + 1)}`)).toThrow(
      /^line 1000002: .*1,000,000 turns/,
    );
  });
});
