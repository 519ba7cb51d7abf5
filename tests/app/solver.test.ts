import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { obey } from '../../src/app/commands.ts';
import { followAddress } from '../../src/app/files/address.ts';
import { open } from '../../src/app/files/open.ts';
import { Playing } from '../../src/app/playing.ts';
import { watch } from '../../src/app/replay/watch.ts';
import { Editor } from '../../src/app/solver/editor.ts';
import { editAfresh, playFrom, solveShown } from '../../src/app/solver/open.ts';
import { Solver } from '../../src/app/solver/solver.ts';
import { emptyGrid } from '../../src/app/solver/tiles.ts';
import { load2048Coach } from '../../src/modules/coach.ts';
import {
  idOf,
  noticesOf,
  openTab,
  playMoves,
  sessionOf,
  settle,
  startGame,
  stateOf,
  storedGames,
} from './support.ts';

const BOARD = '0,0,0,2/0,2,8,8/4,16,32,4/512,256,64,16';
const SLID = '2,0,0,0/2,16,0,0/4,16,32,4/512,256,64,16';
const FIFTEEN = '1,2,3/4,8,5/0,7,6';

const textOf = (activity) => activity.shown.session.grid.join('/');
const adviceOf = (solver) => vi.waitUntil(() => solver.advice, { timeout: 20_000 });
const editorOf = (game, size) => new Editor({ game, grid: emptyGrid(size) });

async function visit(query, tab) {
  const app = tab ?? (await openTab());
  await followAddress(app, new URL(`https://example.org/${query}`));
  return [app.navigation.activity, app];
}

function type(editor, text) {
  for (const key of text)
    /\d/.test(key) ? editor.type(key) : key === '⌫' ? editor.erase() : editor.endNumber();
}

describe('the editor', () => {
  it('takes one tap for the next cell, and two for any other', () => {
    const editor = editorOf('2048', 3);
    editor.enter(8);
    editor.enter(8);
    editor.obey({ tap: [2, 3] });
    editor.enter(2);
    editor.enter(4);
    expect(textOf(editor)).toBe('8,8,0/0,0,2/4,0,0');
  });

  it.each([
    ['keyed', (editor) => editor.enter(64)],
    ['typed', (editor) => type(editor, '64 ')],
  ])('erases the tile just %s, and not the one after it', (_, enter) => {
    const editor = editorOf('2048', 3);
    type(editor, '2 4 8 ');
    editor.obey({ tap: [1, 2] });
    enter(editor);
    editor.erase();
    expect([textOf(editor), editor.cursor]).toEqual(['2,4,8/0,0,0/0,0,0', [1, 2]]);
    editor.erase();
    expect(textOf(editor)).toBe('2,0,8/0,0,0/0,0,0');
  });

  it.each([
    ['2048', '2 0 256/256 16 1024/128 64 512', '2,0,256/256,16,1024/128,64,512'],
    ['2048', '2, 4, 8 /16', '2,4,8/16,0,0/0,0,0'],
    ['2048', '2 4 8 16 ⌫⌫32', '2,4,32/0,0,0/0,0,0'],
    ['2048', '2248', '2,2,4/8,0,0/0,0,0'],
    ['fifteen', '1 2 3/4 0 5/7 8 6', '1,2,3/4,0,5/7,8,6'],
  ])('reads the keys of %s: %s', (game, keys, board) => {
    const editor = editorOf(game, 3);
    type(editor, keys);
    expect(textOf(editor)).toBe(board);
  });

  it('leaves the 1 where it is when 12 is typed', () => {
    const editor = editorOf('fifteen', 4);
    type(editor, '1 12 15');
    expect(editor.sketch.grid[0]).toEqual([1, 12, 15, 0]);
  });

  it('puts Fifteen down in order, and a tile that was taken off first', () => {
    const editor = editorOf('fifteen', 3);
    for (const tap of [
      [2, 2],
      [1, 1],
      [3, 3],
      [1, 1],
      [1, 3],
    ])
      editor.obey({ tap });
    expect([textOf(editor), editor.missingTile, editor.isReady]).toEqual(['0,0,2/0,1,0/0,0,3', 4, false]);
  });

  it('never holds a tile of Fifteen twice', () => {
    const index = fc.integer({ min: 1, max: 4 });
    const act = fc.oneof(
      fc.tuple(index, index).map((tap) => (editor) => editor.obey({ tap })),
      fc.constantFrom('left', 'down', 'right', 'undo').map((command) => (editor) => editor.obey(command)),
      fc.constantFrom(...'0112345 ').map((key) => (editor) => type(editor, key)),
    );
    const property = fc.property(fc.array(act, { minLength: 60, maxLength: 90 }), (acts) => {
      const editor = editorOf('fifteen', 4);
      for (const each of acts) {
        each(editor);
        const tiles = editor.sketch.grid.flat().filter(Boolean);
        expect(new Set(tiles).size).toBe(tiles.length);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('gives back a board that was left for another game', () => {
    const editor = editorOf('2048', 3);
    editor.enter(8);
    editor.changeKind({ game: 'fifteen', size: 5 });
    expect(editor.isEmpty).toBe(true);
    editor.obey('undo');
    expect([editor.kind, textOf(editor)]).toEqual([{ game: '2048', size: 3 }, '8,0,0/0,0,0/0,0,0']);
  });

  it('stops saying that a tile is missing once the board has been changed', async () => {
    const [editor] = await visit('?solve=1 2 3/4 5 6/7 7 0');
    expect(editor.sketch.doubt.fault.code).toBe('missing-tile');
    editor.obey({ tap: [3, 2] });
    expect([editor.sketch.doubt, editor.isReady]).toEqual([undefined, true]);
  });

  it('keeps the tiles that fit another size', () => {
    const editor = editorOf('fifteen', 4);
    type(editor, '1 12 3 4 5');
    editor.changeKind({ game: 'fifteen', size: 3 });
    expect(textOf(editor)).toBe('1,0,3/5,0,0/0,0,0');
  });

  it('opens empty, with the board that was last left one Undo away', async () => {
    const [, app] = await visit(`?solve=${BOARD}`);
    app.navigation.back();
    editAfresh(app);
    expect(app.navigation.activity.isEmpty).toBe(true);
    obey(app, 'undo');
    expect(textOf(app.navigation.activity)).toBe(BOARD);
  });

  it('holds an unsolvable Fifteen until two tiles are swapped', async () => {
    const [editor] = await visit('?solve=2,1,3/4,5,6/7,8,0');
    expect([editor.fault.code, editor.isReady]).toEqual(['unsolvable', false]);
    for (const column of [1, 2, 2, 1]) editor.obey({ tap: [2, column] });
    expect([textOf(editor), editor.isReady]).toEqual(['2,1,3/5,4,6/7,8,0', true]);
  });

  it('opens a text in doubt, and points at its cells until each has been set', async () => {
    const app = await openTab();
    await open(app, '2 4 8\n16 32\n0 0 2', 'text');
    const editor = app.navigation.activity;
    expect([textOf(editor), editor.cursor, noticesOf(app)]).toEqual(['2,4,8/16,32,0/0,0,2', [2, 1], []]);
    editor.enter(0);
    editor.enter(16);
    expect(editor.sketch.doubt.cells).toEqual([[2, 3]]);
    editor.enter(32);
    expect(editor.sketch.doubt).toBeUndefined();
  });
});

describe('advice on 2048', () => {
  it.each(['corner', 'strongest'])('grades every legal move, and the best is that of %s', async (method) => {
    const app = await openTab();
    app.settings.set('method2048', method);
    for (const board of [BOARD, '2,0,0,0/4,0,0,0/0,0,0,0/0,0,0,0', '4,2,0,0/8,0,0,2/64,16,0,0/128,32,8,2']) {
      const [solver] = await visit(`?solve=${board}`, app);
      const { verdicts } = await adviceOf(solver);
      const [best] = (await load2048Coach()).rank(solver.grid, { method });
      expect(verdicts.map(({ played }) => played).sort()).toEqual(solver.shown.legalMoves().sort());
      expect(verdicts.filter(({ grade }) => grade === 'best')).toMatchObject([{ played: best.direction }]);
    }
  });

  it('follows a game with a swipe and a tap, and undoes each', async () => {
    const [solver, app] = await visit(`?solve=${BOARD}`);
    const after = (command) => {
      obey(app, command);
      return [solver.state, textOf(solver)];
    };
    const placed = (tile) => ['advising', SLID.replace('2,0,0,0', `2,0,0,${tile}`)];
    expect(after('left')).toEqual(['placing', SLID]);
    expect(after('up')).toEqual(['placing', SLID]);
    expect(after({ tap: [1, 1] })).toEqual(['placing', SLID]);
    expect(after({ tap: [1, 4] })).toEqual(placed(2));
    expect(after({ tap: [1, 4] })).toEqual(placed(4));
    expect(after({ tap: [4, 3] })).toEqual(placed(4));
    expect(after({ tap: [1, 3] })).toEqual(['advising', SLID.replace('2,0,0,0', '2,0,4,0')]);
    expect(after({ tap: [1, 4] })).toEqual(placed(4));
    expect(after({ tap: [1, 4] })).toEqual(placed(2));
    expect(after('right')[0]).toBe('placing');
    expect(after('undo')).toEqual(placed(2));
    expect(after('undo')).toEqual(['placing', SLID]);
    expect(after('undo')).toEqual(['advising', BOARD]);
    expect(after('undo')).toEqual(['advising', BOARD]);
  });

  it('drops an answer about a board that has been left', async () => {
    const [solver] = await visit('?solve=2,0,0/0,0,0/0,0,0');
    solver.obey('right');
    solver.obey({ tap: [2, 3] });
    const { verdicts } = await adviceOf(solver);
    expect(verdicts.map(({ played }) => played).sort()).toEqual(['down', 'left', 'up']);
    expect(textOf(solver)).toBe('0,0,2/0,0,2/0,0,0');
  });

  it('takes the new tile by keys', async () => {
    const [solver] = await visit(`?solve=${BOARD}`);
    solver.obey('left');
    for (const direction of ['right', 'up']) solver.moveCursor(direction);
    solver.type(4);
    expect([solver.state, solver.grid[0]]).toEqual(['advising', [2, 0, 4, 0]]);
  });
});

describe('advice on Fifteen', () => {
  it.each(['rows', 'shortest'])('by %s solves it in the number of moves that it gives', async (method) => {
    const [solver] = await visit('?solve=8,6,7/2,5,4/3,0,1');
    solver.chosenMethod.value = method;
    const { length } = (await adviceOf(solver)).solution;
    expect(length === 31).toBe(method === 'shortest');
    for (let left = length; left > 0; left--) {
      expect(solver.advice.solution).toHaveLength(left);
      solver.obey('next');
    }
    expect([solver.shown.hasWon(), solver.takesNext]).toEqual([true, false]);
  });

  it('starts afresh from a move that leaves the solution', async () => {
    const [solver] = await visit(`?solve=${FIFTEEN}`);
    solver.chosenMethod.value = 'shortest';
    expect((await adviceOf(solver)).solution).toHaveLength(4);
    solver.obey('down');
    expect((await adviceOf(solver)).solution).toHaveLength(5);
  });
});

describe('the solver and the games', () => {
  it.each([
    ['advising', `?solve=${BOARD}`, []],
    ['placing', `?solve=${BOARD}`, ['left']],
    ['a method', `?solve=${FIFTEEN}&method=shortest`, []],
    ['in doubt', '?solve=1 2/4 5 3/7 8 6', []],
    ['editing 2048', `?solve=${BOARD}&editing=2048`, []],
    ['half a Fifteen', '?solve=0,0,0/0,0,0/0,0,0&editing=fifteen', [{ tap: [1, 2] }, { tap: [3, 1] }]],
  ])('comes back from its address as it was: %s', async (_, query, commands) => {
    const [before] = await visit(query);
    for (const command of commands) before.obey(command);
    const [after] = await visit(before.address);
    const factsOf = (activity) => [
      activity.constructor,
      activity.state,
      activity.method,
      activity.sketch?.doubt?.cells,
      activity.shown.session.header.game,
      textOf(activity),
    ];
    expect(factsOf(after)).toEqual(factsOf(before));
  });

  it.each([
    '?solve=hello',
    '?solve=1,2/3&editing=fifteen',
    '?solve=3,0,0/0,0,0/0,0,0&editing=2048',
    '?solve=&editing=chess',
  ])('refuses %s', async (query) => {
    const [, app] = await visit(query);
    expect([app.navigation.isHome, noticesOf(app)]).toEqual([
      true,
      [expect.stringContaining('Could not open')],
    ]);
  });

  it('leaves no trace until "Play from here"', async () => {
    const app = await openTab();
    const id = startGame(app, { size: 4 });
    playMoves(app, 5);
    const before = stateOf(sessionOf(app));
    editAfresh(app);
    await open(app, BOARD, 'text');
    const solver = app.navigation.activity;
    await adviceOf(solver);
    for (const command of ['left', { tap: [1, 4] }]) obey(app, command);
    await settle(app);
    expect([solver.constructor, app.navigation.depth]).toEqual([Solver, 1]);
    expect([idOf(app), stateOf(sessionOf(app)), sessionOf(app).header.assisted]).toEqual([
      id,
      before,
      undefined,
    ]);
    expect(await storedGames()).toHaveLength(1);

    playFrom(app, solver);
    await settle(app);
    expect([app.navigation.isHome, sessionOf(app).grid]).toEqual([true, solver.grid]);
    expect(app.play.notes.value.imported).toBe(true);
    expect(await storedGames()).toHaveLength(2);
  });

  it.each([
    ['a board', BOARD, Solver, []],
    ['a dropped file', new Blob([FIFTEEN]), Solver, []],
    ['a time stamp', '2024010112300000', Playing, ['That number could be a board.']],
  ])('%s, pasted in mid-game, costs no game', async (_, content, activity, notices) => {
    const app = await openTab();
    const id = startGame(app, { size: 4 });
    playMoves(app, 5);
    await open(app, content, 'text');
    expect([app.navigation.activity.constructor, noticesOf(app)]).toEqual([activity, notices]);
    app.notices.all.value[0]?.action.run();
    expect([app.navigation.activity.constructor, idOf(app), sessionOf(app).cursor]).toEqual([Solver, id, 5]);
  });

  it('comes back after the app was closed on it, until it is left', async () => {
    const [, first] = await visit(`?solve=${BOARD}`);
    obey(first, 'left');
    await settle(first);
    const [solver, second] = await visit('');
    expect([solver.state, textOf(solver)]).toEqual(['placing', SLID]);
    second.navigation.back();
    await settle(second);
    expect((await visit(''))[1].navigation.isHome).toBe(true);
  });

  it.each(['?utm_source=x', '#top'])('comes back at %s, which asks for nothing', async (address) => {
    await settle((await visit(`?solve=${BOARD}`))[1]);
    await settle((await visit(address))[1]);
    const [solver] = await visit('');
    expect([solver.constructor, textOf(solver)]).toEqual([Solver, BOARD]);
  });

  it('gives way to an address that asks for a game', async () => {
    await settle((await visit(`?solve=${BOARD}`))[1]);
    expect((await visit('?game=fifteen'))[1].navigation.isHome).toBe(true);
  });

  it('opens from its address in a message', async () => {
    const app = await openTab();
    await open(app, `What now? https://example.org/?solve=${BOARD}.`, 'text');
    expect([app.navigation.activity.constructor, textOf(app.navigation.activity)]).toEqual([Solver, BOARD]);
  });

  it.each([
    ['a seeded game', (app) => startGame(app, { size: 4 })],
    ['a game from a board', (app) => visit(`?board=${BOARD}`, app)],
  ])('marks %s as assisted when its position is carried over', async (_, begin) => {
    const app = await openTab();
    await begin(app);
    playMoves(app, 3);
    const viewer = watch(app, { session: sessionOf(app), notes: app.play.notes.value });
    await solveShown(app, viewer.shown.session);
    expect(sessionOf(app).header.assisted).toBe(true);
    app.navigation.back();
    expect(app.navigation.activity).toBe(viewer);
  });

  it('marks a game that waits at another size, and not the one on screen', async () => {
    const app = await openTab();
    startGame(app, { size: 4 });
    playMoves(app, 3);
    const waiting = sessionOf(app).clone();
    await new Promise((resolve) => setTimeout(resolve, 5));
    startGame(app, { size: 5 });
    playMoves(app, 3);
    await settle(app);
    await solveShown(app, waiting);
    await settle(app);
    const marks = (await storedGames()).map(({ session: { header } }) => [header.size, !!header.assisted]);
    expect(marks.sort()).toEqual([
      [4, true],
      [5, false],
    ]);
  });
});
