/** Several fingers on one tab. Each has a name of the test's choosing. */
export class Hands {
  #down = new Map();

  static async on(page) {
    const hands = new Hands();
    hands.devtools = await page.context().newCDPSession(page);
    hands.board = await page.locator('.field').boundingBox();
    hands.size = await page.locator('.field tr').count();
    return hands;
  }

  /** The centre of a cell, or a place between cells. */
  over([row, column]) {
    const { x, y, width } = this.board;
    return { x: x + ((column - 0.5) * width) / this.size, y: y + ((row - 0.5) * width) / this.size };
  }

  land(name, point) {
    const taken = [...this.#down.values()].map(({ id }) => id);
    const id = [0, 1, 2, 3, 4].find((free) => !taken.includes(free));
    this.#down.set(name, { ...point, id });
    return this.#send('touchStart', [...this.#down.values()]);
  }

  move(name, point) {
    this.#down.set(name, { ...this.#down.get(name), ...point });
    return this.#send('touchMove', [...this.#down.values()]);
  }

  lift(name) {
    const finger = this.#down.get(name);
    this.#down.delete(name);
    return this.#send('touchEnd', [finger]);
  }

  async tap(point) {
    await Promise.all([this.land('tapper', point), this.lift('tapper')]);
  }

  /** The second tap is a little off, and stamped 150 ms after the first, however long `between` takes. */
  async doubleTap({ x, y }, between) {
    this.moment = Date.now();
    await this.tap({ x, y });
    await between?.();
    this.moment += 150;
    await this.tap({ x: x + 3, y: y - 2 });
    this.moment = undefined;
  }

  async drag(from, right, down) {
    await this.land('dragger', from);
    for (const share of [0.25, 0.5, 1])
      await this.move('dragger', { x: from.x + right * share, y: from.y + down * share });
    await this.lift('dragger');
  }

  /** Takes `[ms, act]` steps on time, as hands do, without waiting for the page to catch up. */
  async perform(steps) {
    const start = Date.now();
    const sent = [];
    for (const [ms, act] of steps.toSorted(([one], [other]) => one - other)) {
      await new Promise((resolve) => setTimeout(resolve, start + ms - Date.now()));
      this.moment = start + ms;
      sent.push(act());
    }
    this.moment = undefined;
    await Promise.all(sent);
  }

  #send(type, touchPoints) {
    const timestamp = (this.moment ?? Date.now()) / 1000;
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}
