import { expect } from '@playwright/test';
import { STEPS } from '../../../src/board/direction.ts';
import { Game } from '../../../src/index.ts';

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const keyOf = (direction) => KEYS[direction] ?? direction;

/** A game of 2048 played by the library, and the legal moves that were made in it. */
export function rehearse(seed, length) {
  const game = new Game(undefined, { seed });
  const moves = [];
  game.start();
  game.subscribe(({ turn }) => moves.push(turn.command));
  for (let tries = 0; moves.length < length && game.canMove(); tries++) {
    game.move(['left', 'down', 'right', 'up'][tries % 4]);
  }
  return { game, moves };
}

/** Uses one tab as a player does. */
export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async open(address = '') {
    await this.page.goto(this.url + address);
    await this.page.waitForSelector('.field-cell');
    return this;
  }

  /** Starts a seeded game, makes its first moves, and returns the library's twin of it. */
  async playSeeded(seed, length) {
    const { game, moves } = rehearse(seed, length);
    await this.open(`?seed=${seed}`);
    await this.page.locator('.button.start').tap();
    await this.rush(moves);
    await this.expectBoard(game.getState());
    return game;
  }

  async press(...directions) {
    for (const direction of directions) await this.page.keyboard.press(keyOf(direction));
  }

  /** Like `press`, but in one task of the page: quick, and nothing can come between the keys. */
  async rush(directions) {
    const send = (keys) => keys.map((key) => dispatchEvent(new KeyboardEvent('keydown', { key })));
    await this.page.evaluate(send, directions.map(keyOf));
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async sheet(name) {
    await this.button('Menu').tap();
    await this.page.getByRole('dialog').getByRole('button', { name }).tap();
  }

  async statistics() {
    await this.sheet('History');
    await this.button('Statistics').tap();
  }

  get notice() {
    return this.page.locator('.notice');
  }

  grid() {
    return this.page.$$eval('.field tr', (rows) =>
      rows.map((row) => [...row.cells].map((cell) => Number(cell.className.match(/--(\d+)/)?.[1] ?? 0))),
    );
  }

  async expectBoard(grid) {
    await expect.poll(() => this.grid()).toEqual(grid);
  }

  async touch(type, point) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
  }

  async centreOf(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Puts a finger down and drags it, without lifting it. */
  async drag(from, right, down, steps = 2) {
    await this.touch('touchStart', from);
    for (let step = 1; step <= steps; step++) {
      await this.touch('touchMove', {
        x: from.x + (right * step) / steps,
        y: from.y + (down * step) / steps,
      });
    }
  }

  async swipe(direction, { from, length = 40 } = {}) {
    const [rows, columns] = STEPS[direction];
    await this.drag(from ?? (await this.centreOf('.board')), columns * length, rows * length);
    await this.touch('touchEnd');
  }

  async waitUntilOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(name).tap()]);
    return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
  }

  async pick(content) {
    const [picker] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.button('Open a file').tap(),
    ]);
    await picker.setFiles({ name: 'any.name', mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  async paste(text) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, text);
  }

  /** From the next page on, this tab hears no news of the others. */
  async ignoreOtherTabs() {
    await this.page.addInitScript(() =>
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
    );
  }

  async setHidden(isHidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  }
}
