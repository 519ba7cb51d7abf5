import { defineConfig } from '@playwright/test';
import { lightLaunchOptions, PHONE } from '../../scripts/browser/chromium.ts';

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  // One more than a small machine has cores, since a test spends part of its time waiting.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    ...PHONE,
    launchOptions: lightLaunchOptions(),
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    // Pixels, motion and the service worker cost time. The tests that are about them turn them on.
    deviceScaleFactor: 1,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  },
});
