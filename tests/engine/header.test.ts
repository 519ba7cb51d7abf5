import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkedHeader, withoutBadDate } from '../../src/engine/header.ts';
import { isInputError } from '../../src/engine/inputError.ts';
import { Session } from '../../src/engine/session.ts';
import { formatLink } from '../../src/formats/link/link.ts';
import { exportLog } from '../../src/formats/log/log.ts';
import { readGame } from '../../src/formats/readGame.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import { GAME_NAMES, rulesOf } from '../../src/games/catalogue.ts';
import { newGame } from '../../src/modules/gameOf.ts';
import { anyMoves, PROPERTY_RUNS } from '../support/games.ts';
import { grid } from '../support/grids.ts';

it.each([{ startedAt: 'yesterday' }, { startedAt: 5 }, { assisted: 'yes' }, { seed: 7 }, { target: 3 }])(
  'refuses %j',
  (fields) => {
    expect(() => checkedHeader(rules2048, { size: 4, ...fields })).toThrow(
      expect.objectContaining({
        code: 'bad-header',
        facts: { found: JSON.stringify(Object.values(fields)[0]) },
      }),
    );
  },
);

it('drops a stored date only if it is bad', () => {
  const header = { game: '2048', size: 4, assisted: true };
  expect(withoutBadDate({ ...header, startedAt: 'yesterday' })).toEqual(header);
  expect(withoutBadDate({ ...header, startedAt: '2025-01-31' })).toHaveProperty('startedAt', '2025-01-31');
});

it('makes no game of an unknown name', () => {
  expect(() => newGame({ game: 'constructor', size: 4 })).toThrow(
    expect.objectContaining({ code: 'unknown-game' }),
  );
});

const mostly = (usual) =>
  fc.oneof({ arbitrary: usual, weight: 6 }, { arbitrary: fc.constant(undefined), weight: 5 }, fc.jsonValue());

const anyHeader = fc.record({
  size: fc.constantFrom(3, 3, 3, 4, 8, 9),
  seed: mostly(
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('\n```\n', '"format":"tileslide-backup"', '\ud800\0'),
    ),
  ),
  target: mostly(fc.constantFrom(2, 64, 2 ** 52)),
  board: mostly(
    fc
      .constantFrom('0 0 0/0 0 0/0 0 0', `${2 ** 52} ${2 ** 52} 2/0 0 0/0 0 0`, '1 2 3/4 0 6/7 5 8')
      .map(grid),
  ),
  startedAt: mostly(fc.constantFrom('2025-01-31T09:30:00Z', '2025-01-31 09:30', '2025-13-01', 'yesterday')),
  assisted: mostly(fc.boolean()),
});

it('a game with any header that is accepted opens again from its log and its link', async () => {
  let accepted = 0;
  const property = fc.asyncProperty(
    fc.constantFrom(...GAME_NAMES),
    anyHeader,
    anyMoves,
    async (game, header, moves) => {
      let session: Session;
      try {
        session = new Session(rulesOf(game), header);
      } catch (error) {
        expect(isInputError(error)).toBe(true);
        return;
      }
      accepted++;
      session.start();
      for (const [direction, count] of moves) session.play({ direction, count });
      const log = exportLog(session);
      expect(exportLog((await readGame(log)).session)).toBe(log);
      const linked = (await readGame(formatLink(session))).session;
      expect([...linked.turns()]).toEqual([...session.turns()]);
    },
  );
  await fc.assert(property, { ...PROPERTY_RUNS, numRuns: 400 });
  expect(accepted).toBeGreaterThan(50);
});
