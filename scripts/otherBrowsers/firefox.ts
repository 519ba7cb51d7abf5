import puppeteer from 'puppeteer-core';
import { type Driver, requireProgram } from './driver.ts';

export async function launchFirefox(): Promise<Driver> {
  const executablePath = requireProgram(['firefox-esr', 'firefox'], 'firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}
