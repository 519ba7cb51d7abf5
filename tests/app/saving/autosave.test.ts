import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { removeGame } from '../../../src/app/saving/wholeGames.ts';
import { DIRECTIONS } from '../../../src/board/direction.ts';
import { hashText } from '../../../src/engine/draws.ts';
import { exportLog } from '../../../src/formats/log/log.ts';
import { parseLog, replay } from '../../../src/index.ts';
import { openDatabase } from '../../../src/storage/database.ts';
import {
  fillStorage,
  idOf,
  newDevice,
  noticesOf,
  openTab,
  playMoves,
  sessionOf,
  settle,
  startGame,
  stateOf,
  storedGames,
  twoTabs,
} from '../support.ts';

describe('one tab', () => {
  it('resumes exactly after any mix of moves, undos and redos around the end of a segment', async () => {
    const steps = fc.array(fc.constantFrom(...DIRECTIONS, 'undo', 'undo', 'undo', 'redo'), {
      minLength: 20,
      maxLength: 30,
    });
    const property = fc.asyncProperty(steps, async (commands) => {
      newDevice();
      const tab = await openTab();
      startGame(tab);
      playMoves(tab, 256);
      for (const command of commands) {
        if (command === 'undo' || command === 'redo') tab.play[command]();
        else tab.play.move({ direction: command, count: 1 });
      }
      const resumed = await openTab();
      expect(stateOf(sessionOf(resumed))).toEqual(stateOf(sessionOf(tab)));
      expect(noticesOf(resumed)).toEqual([]);
    });
    await fc.assert(property, { seed: 4, numRuns: 8 });
  });

  it('saves a burst of moves in a few writes, so that no queue is left to lose', async () => {
    const tab = await openTab();
    startGame(tab);
    await settle(tab);
    const add = vi.spyOn(IDBObjectStore.prototype, 'add');
    playMoves(tab, 300);
    expect(add).toHaveBeenCalledTimes(4);
    await settle(tab);
    expect(add).toHaveBeenCalledTimes(5);
    add.mockRestore();
    expect(stateOf(sessionOf(await openTab()))).toEqual(stateOf(sessionOf(tab)));
  });

  it('saves all that it missed once a full storage has room again', async () => {
    const tab = await openTab();
    startGame(tab);
    playMoves(tab, 250);
    await settle(tab);
    const makeRoom = fillStorage();
    playMoves(tab, 20);
    await settle(tab);
    expect(sessionOf(await openTab()).length).toBe(250);
    expect(noticesOf(tab)).toEqual([expect.stringContaining('Storage is full')]);
    makeRoom();
    playMoves(tab, 1);
    await settle(tab);
    expect((await storedGames()).map(({ session }) => session.length)).toEqual([271]);
    expect(noticesOf(tab)).toEqual([]);
  });
});

describe('two tabs', () => {
  it('keep both lines, whatever the order of their moves and saves', async () => {
    const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...DIRECTIONS), fc.boolean()), {
      minLength: 2,
    });
    const property = fc.asyncProperty(steps, async (moves) => {
      newDevice();
      const tabs = await twoTabs();
      const lines = [];
      for (const [tab, direction, waits] of moves) {
        tabs[tab].play.move({ direction, count: 1 });
        lines.push(sessionOf(tabs[tab]).copy().line);
        if (waits) await settle(tabs[tab]);
      }
      for (const tab of tabs) await settle(tab);
      const stored = await storedGames();
      expect(lines.filter((line) => !stored.some(({ session }) => session.line.contains(line)))).toEqual([]);
    });
    await fc.assert(property, { seed: 4, numRuns: 40 });
  });

  it('stay one game when the stale one makes the same move', async () => {
    const [first, stale] = await twoTabs();
    playMoves(first, 5);
    playMoves(stale, 1);
    await settle(stale);
    expect(stateOf(sessionOf(stale))).toEqual(stateOf(sessionOf(first)));
    expect(await storedGames()).toHaveLength(1);
  });

  it('keep a game that one deleted and the other played on', async () => {
    const [first, stale] = await twoTabs();
    await removeGame(first.savedGames, idOf(first));
    playMoves(stale, 1);
    await settle(stale);
    expect((await storedGames()).map(({ session }) => session.length)).toEqual([4]);
  });
});

describe('a damaged store', () => {
  const edit = (name, index, change) => async (database, id) => {
    const key = (await database.getAllKeys(name)).filter(([owner]) => owner === id)[index];
    const changed = change(await database.get(name, key));
    await (changed === undefined ? database.delete(name, key) : database.put(name, changed, key));
  };

  async function damage(harm) {
    const tab = await openTab();
    const other = startGame(tab, { size: 5 });
    playMoves(tab, 4);
    const id = startGame(tab);
    playMoves(tab, 520);
    await settle(tab);
    const database = await openDatabase();
    await harm(database, id);
    return { tab, id, other, database };
  }

  it.each([
    [
      'a segment cut short',
      edit('segments', 1, (segment) => ({ ...segment, moves: segment.moves.slice(0, 10) })),
      266,
    ],
    [
      'a wrong move',
      edit('segments', 1, (segment) => ({ ...segment, moves: segment.moves.with(4, 1) })),
      260,
    ],
    ['a missing segment', edit('segments', 1, () => undefined), 256],
    ['a segment that is text', edit('segments', 2, () => 'junk'), 512],
    ['a wrong checkpoint', edit('segments', 2, (segment) => ({ ...segment, score: 7 })), 520],
    ['a game record cut short', edit('games', 0, ({ id }) => ({ id })), 520],
    ['a game record that is null', edit('games', 0, () => null), 520],
    ['a missing game record', edit('games', 0, () => undefined), 520],
  ])('with %s resumes from the last good turn, once, and harms no other game', async (_, harm, goodMoves) => {
    const { tab, other, database } = await damage(harm);
    const repaired = await openTab();
    expect(sessionOf(repaired).grid).toEqual(sessionOf(tab).copy(goodMoves).grid);
    expect(noticesOf(repaired)).toEqual([expect.stringContaining('damaged')]);
    expect(repaired.savedGames.summaries.get(other).length).toBe(4);

    playMoves(repaired, 1);
    const later = await openTab();
    expect([sessionOf(later).length, noticesOf(later), await database.count('damaged')]).toEqual([
      goodMoves + 1,
      [],
      1,
    ]);
  });

  it("leaves a later release's record alone", async () => {
    const { database } = await damage(edit('games', 0, ({ id }) => ({ version: 3, id, other: 'layout' })));
    const before = await database.getAll('games');
    const tab = await openTab();
    expect(noticesOf(tab)).toEqual([expect.stringContaining('later version')]);
    expect(await database.getAll('games')).toEqual(before);
  });

  it('opens and exports a game that was stored with a start that is no date', async () => {
    const { tab } = await damage(
      edit('games', 0, ({ seal: _, ...row }) => {
        row.game.summary.header.startedAt = 'yesterday';
        return { ...row, seal: hashText(JSON.stringify(row), 0) };
      }),
    );
    const later = await openTab();
    expect(replay(parseLog(exportLog(sessionOf(later)))).getState()).toEqual(sessionOf(tab).grid);
    expect(noticesOf(later)).toEqual([]);
  });

  it('opens with nonsense for preferences', async () => {
    const database = await openDatabase();
    for (const key of ['game', 'size/2048', 'current/2048/4', 'setting/theme'])
      await database.put('preferences', [], key);
    const tab = await openTab();
    expect([tab.play.kind, tab.settings.get('theme')]).toEqual([{ game: '2048', size: 4 }, 'system']);
  });
});
