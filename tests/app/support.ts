import 'fake-indexeddb/auto';
import { expose } from 'comlink';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, onTestFinished, vi } from 'vitest';
import { createApp } from '../../src/app/app.ts';
import { CoachService } from '../../src/app/coach/service.ts';
import { Reader } from '../../src/app/files/reader.ts';

/** Tabs hear nothing of each other here, so that tests decide who is stale. */
class SilentChannel {
  postMessage() {}
}

/** Runs a worker's service in this thread. */
function workerAt(url) {
  const { port1, port2 } = new MessageChannel();
  expose(String(url).includes('reader') ? new Reader() : new CoachService(), port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

export function setDate(...parts) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(...parts) });
  onTestFinished(() => vi.useRealTimers());
}

/** Refuses every write until the function that it returns is called. */
export function fillStorage() {
  const spies = ['put', 'add'].map((method) =>
    vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
      throw new DOMException('full', 'QuotaExceededError');
    }),
  );
  return () => spies.map((spy) => spy.mockRestore());
}

export function newDevice() {
  vi.stubGlobal('indexedDB', new IDBFactory());
}

beforeEach(() => {
  vi.restoreAllMocks();
  vi.stubGlobal('BroadcastChannel', SilentChannel);
  vi.stubGlobal('Worker', workerAt);
  newDevice();
});

export async function openTab() {
  const app = await createApp();
  await app.play.switchTo(app.currentGames.lastKind());
  await Promise.all([app.results.load(), app.progress.load()]);
  return app;
}

export function startGame(app, header = {}) {
  app.play.prepare({ game: '2048', size: 8, seed: 'test', ...header });
  app.play.start();
  return idOf(app);
}

/** Makes `count` legal moves, trying the directions in the order given. */
export function playMoves({ play }, count, order = ['left', 'down', 'right', 'up']) {
  for (let made = 0, tries = 0; made < count; tries++) {
    if (play.move({ direction: order[tries % order.length], count: 1 })) made++;
  }
}

export function playOut({ play }, order = ['left', 'down', 'right', 'up']) {
  for (let tries = 0; play.game.value.canMove(); tries++)
    play.move({ direction: order[tries % order.length], count: 1 });
}

/** Two tabs on one game of three moves. */
export async function twoTabs() {
  const first = await openTab();
  startGame(first);
  playMoves(first, 3);
  return [first, await openTab()];
}

export const stateOf = (session) => [session.grid, session.score, session.cursor, session.line.segments];
export const idOf = (app) => app.play.notes.value?.id;
export const sessionOf = (app) => app.play.game.value.session;
export const noticesOf = (app) => app.notices.all.value.map(({ text }) => text());

/** Lets saves, and the mending after a failed one, run to their end. */
export async function settle(app) {
  for (let round = 0; round < 4; round++) await app.connection.attempt((store) => store.list());
}

/** Every stored game, as a new tab finds it. */
export async function storedGames() {
  const { savedGames } = await openTab();
  return Promise.all([...savedGames.summaries.keys()].map(async (id) => (await savedGames.read(id)).game));
}
