// Draws the PNG icons from public/icons/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser/chromium.ts';

const BACKGROUND = '#1b1e28';
/** A mask may cut away all but a central circle, 80% across. iOS rounds the corners itself. */
const ICONS = [
  { name: 'icon-192', side: 192, scale: 1, background: 'none' },
  { name: 'icon-512', side: 512, scale: 1, background: 'none' },
  { name: 'maskable-512', side: 512, scale: 0.8, background: BACKGROUND },
  { name: 'apple-touch-icon', side: 180, scale: 0.95, background: BACKGROUND },
];

const svg = readFileSync('public/icons/icon.svg', 'utf8');
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const { name, side, scale, background } of ICONS) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(
    `<style>body{margin:0;background:${background}}svg{display:block;scale:${scale}}</style>${svg}`,
  );
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
