import { test as base, expect } from '@playwright/test';
import { serveSite } from '../../../scripts/browser/site.ts';
import { Player } from './player.ts';

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },

  /** Any uncaught error, breach of the content security policy or request to another host fails the test. */
  watch: [
    async ({ context }, use) => {
      const faults = [];
      const watch = (watched) => {
        watched.on('weberror', (error) => faults.push(error.error().stack));
        watched.on(
          'console',
          (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
        );
        watched.on(
          'request',
          (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()),
        );
        return watched;
      };
      watch(context);
      await use(Object.assign(watch, { faults }));
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  player: ({ page, site }, use) => use(new Player(page, site.url)),

  otherTab: async ({ context, site }, use) => {
    await use(async () => new Player(await context.newPage(), site.url));
  },

  otherDevice: async ({ browser, site, watch }, use) => {
    const device = watch(await browser.newContext({ serviceWorkers: 'allow' }));
    await use(new Player(await device.newPage(), site.url));
    await device.close();
  },
});
