import type { SheetName } from '../../../app/app.ts';

export const SHEET_TITLES: Readonly<Record<SheetName, string>> = {
  menu: 'Tileslide',
  kind: 'Game and size',
  daily: 'Daily game',
  history: 'History',
  statistics: 'Statistics',
  files: 'Open & back up',
  settings: 'Settings',
  help: 'How to play',
  install: 'Install',
};
