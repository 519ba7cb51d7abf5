import type { BrowserContext, Page } from '@playwright/test';
import type { Direction } from '../../../src/board/direction.ts';
import { Game } from '../../../src/index.ts';
import { formatBackedUpGame, formatBackup } from '../../../src/storage/backupWriter.ts';
import { compare } from './compare.ts';
import { newPhone, newTab, settle, startOnce, workDuring, workPerMove } from './phone.ts';

const ROUND: readonly Direction[] = ['left', 'down', 'right', 'up'];
const LONG_TURNS = 30_000;
/** Enough to fill the board about as much, so that both games have as many tiles to move. */
const SHORT_TURNS = 200;
const MANY_GAMES = 2000;
const SEEKS = 40;
const FRAME_MS = 1000 / 60;

function played(seed: string, size: number, turns: number): Game {
  const game = new Game(undefined, { size, seed });
  game.start();
  for (let tries = 0; game.session.length < turns && game.canMove(); tries++) {
    game.move(ROUND[tries % ROUND.length] as Direction);
  }
  return game;
}

/** A phone that holds these games, with the first in progress. */
async function phoneWith(url: string, games: readonly Game[]): Promise<BrowserContext> {
  const saved = games.map(({ session }, index) =>
    formatBackedUpGame({
      session,
      notes: { id: `${index}`, imported: false, elapsed: 0, updatedAt: index, attempt: `${index}` },
    }),
  );
  const size = games[0]?.session.header.size;
  const backup = formatBackup(
    { preferences: { 'size/2048': size, [`current/2048/${size}`]: '0' }, progress: {}, facts: [] },
    saved,
  );
  const phone = await newPhone();
  const { page } = await newTab(phone, { isThrottled: false });
  await page.goto(url);
  await settle(page);
  await openSheet(page, 'Open & back up');
  await page.setInputFiles('input[type="file"]', {
    name: 'backup',
    mimeType: 'text/plain',
    buffer: Buffer.from(backup),
  });
  await page.getByText('Restored').waitFor({ timeout: 120_000 });
  await page.close();
  return phone;
}

async function openSheet(page: Page, name: string): Promise<void> {
  await page.click('.menu-button');
  await page.click(`.menu-entry:has-text("${name}")`);
}

/** What a long game, and a long history, cost beside short ones. */
export async function benchLongGame(url: string): Promise<void> {
  const long = await phoneWith(url, [played('bench', 8, LONG_TURNS)]);
  const short = await phoneWith(url, [played('bench', 8, SHORT_TURNS)]);
  const opened = async (phone: BrowserContext, isThrottled = true) => {
    const tab = await newTab(phone, { isThrottled });
    await tab.page.goto(url);
    await settle(tab.page);
    return tab;
  };
  const start = async (phone: BrowserContext): Promise<number> => (await startOnce(phone, url)).drawn;
  const move = async (phone: BrowserContext): Promise<number> => {
    const tab = await opened(phone);
    await workPerMove(tab, 8);
    return workPerMove(tab, 24).finally(() => tab.page.close());
  };
  await compare(
    { name: 'resuming 30,000 turns, beside 200', rounds: 9, target: 2 },
    () => start(long),
    () => start(short),
  );
  await compare(
    { name: 'a move after 30,000 turns, beside 200', rounds: 3, target: 1 },
    () => move(long),
    () => move(short),
  );

  const tab = await opened(long, false);
  await openSheet(tab.page, 'History');
  await tab.page.click('.game-row');
  await tab.page.click('.game-actions :text("Watch")');
  const slider = await tab.page.waitForSelector('[type="range"]');
  const work = await workDuring(tab, () =>
    slider.evaluate(async (input: HTMLInputElement, seeks) => {
      for (let seek = 1; seek <= seeks; seek++) {
        input.valueAsNumber = (seek * 7919) % Number(input.max);
        input.dispatchEvent(new Event('input'));
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    }, SEEKS),
  );
  const share = work / SEEKS / FRAME_MS;
  console.log(
    `a seek in 30,000 turns, unthrottled and drawn: ${(work / SEEKS).toFixed(1)} ms, ${share.toFixed(2)} of a frame`,
  );
  await Promise.all([long.close(), short.close()]);

  const games = Array.from({ length: MANY_GAMES }, (_, index) => played(`${index}`, 4, 30));
  const many = await phoneWith(url, games);
  const few = await phoneWith(url, games.slice(0, 20));
  const history = async (phone: BrowserContext): Promise<number> => {
    const reader = await opened(phone);
    await reader.page.click('.menu-button');
    await reader.page.waitForTimeout(1500);
    const open = () =>
      reader.page
        .click('.menu-entry:has-text("History")')
        .then(() => reader.page.waitForSelector('.game-row'));
    return workDuring(reader, open).finally(() => reader.page.close());
  };
  await compare(
    { name: 'starting with 2,000 games, beside 20', rounds: 9 },
    () => start(many),
    () => start(few),
  );
  await compare(
    { name: 'opening a history of 2,000 games, beside 20', rounds: 5 },
    () => history(many),
    () => history(few),
  );
  await Promise.all([many.close(), few.close()]);
}
