import type { ManifestOptions } from 'vite-plugin-pwa';
import { GAMES } from '../../src/app/gameTraits.ts';
import { PAPERS } from '../../src/look/paper.ts';
import { ENGLISH } from './catalogues.ts';

const SMALL_ICON = { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' };

const SCREENSHOTS = [
  ['wait', 'page.picture2048'],
  ['review', 'page.pictureReview'],
  ['fifteen', 'page.pictureFifteen'],
  ['wide', 'page.pictureReview'],
] as const;

export const manifest: Partial<ManifestOptions> = {
  name: ENGLISH['play.appName'],
  short_name: ENGLISH['play.appName'],
  description: ENGLISH['page.description'],
  categories: ['games'],
  display: 'standalone',
  background_color: PAPERS.light,
  theme_color: PAPERS.light,
  icons: [
    SMALL_ICON,
    { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  screenshots: SCREENSHOTS.map(([name, label]) => ({
    src: `screenshots/${name}.png`,
    type: 'image/png',
    label: ENGLISH[label],
    ...(name === 'wide'
      ? { sizes: '1440x900', form_factor: 'wide' }
      : { sizes: '780x1688', form_factor: 'narrow' }),
  })),
  shortcuts: GAMES.map(({ game, words }) => ({
    name: ENGLISH[words.shortcut],
    url: `./?game=${game}`,
    icons: [SMALL_ICON],
  })),
};
