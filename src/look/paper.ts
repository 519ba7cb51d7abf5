import type { Theme } from './tile.ts';

/** Each theme's `--paper`, for the manifest and the browser's bars, which cannot read a style sheet. */
export const PAPERS: Readonly<Record<Theme, string>> = {
  light: '#faf6ee',
  dark: '#12141c',
  contrast: '#000000',
  'light-contrast': '#ffffff',
};
