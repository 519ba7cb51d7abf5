import type { ManifestOptions } from 'vite-plugin-pwa';
import { GAMES } from '../../src/app/gameTraits.ts';
import { PAPERS } from '../../src/look/paper.ts';

const SMALL_ICON = { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' };

export const manifest: Partial<ManifestOptions> = {
  name: 'Tileslide',
  short_name: 'Tileslide',
  description: '2048 and the Game of Fifteen, offline, with a coach.',
  categories: ['games'],
  display: 'standalone',
  background_color: PAPERS.light,
  theme_color: PAPERS.light,
  icons: [
    SMALL_ICON,
    { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  screenshots: [
    {
      src: 'screenshots/2048.png',
      sizes: '780x1688',
      form_factor: 'narrow' as const,
      label: 'A game of 2048',
    },
    {
      src: 'screenshots/fifteen.png',
      sizes: '780x1688',
      form_factor: 'narrow' as const,
      label: 'Fifteen, with a hint',
    },
    {
      src: 'screenshots/review.png',
      sizes: '1440x900',
      form_factor: 'wide' as const,
      label: "The coach's review",
    },
  ].map((screenshot) => ({ ...screenshot, type: 'image/png' })),
  shortcuts: GAMES.map(({ game, title }) => ({
    name: `Play ${title}`,
    url: `./?game=${game}`,
    icons: [SMALL_ICON],
  })),
};
