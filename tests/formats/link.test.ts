import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawsOf } from '../../src/engine/draws.ts';
import { MAX_TURNS } from '../../src/engine/session.ts';
import { writeBody } from '../../src/formats/link/body.ts';
import { isGameFragment } from '../../src/formats/link/isGameFragment.ts';
import { formatLink, withChecksum } from '../../src/formats/link/link.ts';
import { RangeReader, RangeWriter } from '../../src/formats/link/rangeCoder.ts';
import { exportLog } from '../../src/formats/log/log.ts';
import { readGame } from '../../src/formats/readGame.ts';
import { formatLog, Game, GameOfFifteen, range } from '../../src/index.ts';
import { testText } from '../support/files.ts';
import { anyPlayedGame, PROPERTY_RUNS, playRandomly } from '../support/games.ts';

const LINK = testText('fixtures/formats/v1-seeded-2048.link').trim();
const logOf = async (text) => exportLog((await readGame(text)).session);

it('gives back the game that it was made from', async () => {
  const property = fc.asyncProperty(anyPlayedGame, async (game) => {
    const link = formatLink(game.session);
    expect(link).toMatch(/^#g1\.[0-9A-Za-z]+$/);
    expect(isGameFragment(link)).toBe(true);
    expect(await logOf(link)).toBe(formatLog(game.getRecord()));
  });
  await fc.assert(property, PROPERTY_RUNS);
});

it('reads back any numbers, whatever carries they cause', () => {
  const property = fc.property(fc.array(fc.maxSafeNat(), { size: 'max', maxLength: 60 }), (numbers) => {
    const writer = new RangeWriter();
    for (const number of numbers) writer.number(number);
    const reader = new RangeReader(writer.finish());
    expect(numbers.map(() => reader.number())).toEqual(numbers);
    reader.finish();
  });
  fc.assert(property, PROPERTY_RUNS);
});

it.each(['seeded-2048', 'unseeded-2048', 'seeded-fifteen', 'unseeded-fifteen'])(
  'keeps version 1 of the %s link and log',
  async (name) => {
    const [link, log] = ['link', 'jsonl'].map((kind) => testText(`fixtures/formats/v1-${name}.${kind}`));
    expect(await logOf(link)).toBe(await logOf(log));
    expect(formatLink((await readGame(log)).session)).toBe(link.trim());
  },
);

it('drops the times and the undone moves', async () => {
  const { session } = await readGame(testText('logs/2048-plays-on-after-winning.jsonl'));
  session.undo();
  expect(await logOf(formatLink(session))).toBe(exportLog(session).replace(',"ms":0', ''));
});

it('holds a game that has not started', async () => {
  const { session } = await readGame(formatLink(new Game(undefined, { seed: 'idle' }).session));
  expect([session.status, session.header.seed]).toEqual(['idle', 'idle']);
});

describe('a seeded game of 1,000 moves fits in 450 characters', () => {
  const seed = '0123456789ab';
  function tapped() {
    const draw = drawsOf('taps')(0);
    const game = playRandomly(new GameOfFifteen(undefined, { seed }), 0);
    while (game.session.length < 1000) {
      game.move((game.session.length % 2 ? ['up', 'down'] : ['left', 'right'])[draw(2)], 1 + draw(3));
    }
    return game;
  }

  it.each([
    ['2048 that is won', () => readGame(testText('logs/2048-won.jsonl'))],
    ['2048 at random', () => playRandomly(new Game(undefined, { size: 8, seed }), 1000)],
    ['Fifteen at random', () => playRandomly(new GameOfFifteen(undefined, { size: 8, seed }), 1000)],
    ['Fifteen by taps along rows and columns in turn', tapped],
  ])('%s', async (_, play) => expect(formatLink((await play()).session).length).toBeLessThanOrEqual(450));
});

it('is not made for a game that outgrows it', () => {
  expect(
    writeBody(playRandomly(new Game(undefined, { size: 8, seed: 'long' }), 400).session, 100),
  ).toBeNull();
  expect(formatLink(new Game(undefined, { seed: 'x'.repeat(30_000) }).session)).toBeNull();
});

it.each([
  `https://example.org/tileslide/${LINK}`,
  `Beat this (https://example.org/${LINK}). Good luck!\n2 0 0`,
  `[my game](https://example.org/${LINK}) or <https://example.org/${LINK}>`,
  `https://example.org/out?to=${encodeURIComponent(LINK)}&from=mail`,
  `${LINK.slice(0, 15)}\r\n${LINK.slice(15)}\r\nRegards`,
])('is found in %j', async (text) => expect(await logOf(text)).toBe(await logOf(LINK)));

describe('is refused', () => {
  it('when cut short or changed anywhere', async () => {
    for (const index of range(4, LINK.length - 1)) {
      const changed = LINK.slice(0, index) + (LINK[index] === 'a' ? 'b' : 'a') + LINK.slice(index + 1);
      await expect(readGame(changed)).rejects.toThrow(/^link: .*damaged or cut short/);
      await expect(readGame(LINK.slice(0, index))).rejects.toThrow(/^link: .*damaged or cut short/);
    }
  });

  it.each([
    [LINK.replace('g1', 'g2'), /version 2, which needs a newer/],
    [`#g1.${withChecksum(`${LINK.slice(4, -5)}0`)}`, /expected the end/],
    [LINK.toLowerCase(), /damaged/],
    [`${LINK} ${testText('fixtures/formats/v1-seeded-fifteen.link')}`, /several links/],
    [`#g1.${'a'.repeat(40_000)}`, /beyond that limit/],
    ['https://example.org/tileslide/', /an address without one/],
  ])('in case %#', (text, fault) => expect(readGame(text)).rejects.toThrow(fault));

  it('before any move is played, when it unpacks beyond the turn limit', async () => {
    const writer = new RangeWriter();
    writer.choice(0, 8);
    writer.choice(4, 16);
    for (const isSet of [false, false, false, true]) writer.flag(isSet);
    writer.number(MAX_TURNS);
    await expect(readGame(`#g1.${withChecksum(writer.finish())}`)).rejects.toThrow(/1,000,000 turns/);
  });
});

it.each(['', '#', '#games', '#help'])('does not take %j for a game', (hash) =>
  expect(isGameFragment(hash)).toBe(false),
);
