import type { ComponentType } from 'preact';
import type { SheetName } from '../../../app/navigation.ts';
import { HelpSheet } from './about/HelpSheet.tsx';
import { InstallSheet } from './about/InstallSheet.tsx';
import { LicencesSheet } from './about/LicencesSheet.tsx';
import { DailySheet } from './daily/DailySheet.tsx';
import { FilesSheet } from './FilesSheet.tsx';
import { HistorySheet } from './HistorySheet.tsx';
import { KindSheet } from './KindSheet.tsx';
import { MenuSheet } from './MenuSheet.tsx';
import { PracticeSheet } from './PracticeSheet.tsx';
import { SettingsSheet } from './settings/SettingsSheet.tsx';
import { StatisticsSheet } from './statistics/StatisticsSheet.tsx';

export const CONTENTS: Readonly<Record<SheetName, ComponentType>> = {
  menu: MenuSheet,
  kind: KindSheet,
  practice: PracticeSheet,
  licences: LicencesSheet,
  daily: DailySheet,
  history: HistorySheet,
  statistics: StatisticsSheet,
  files: FilesSheet,
  settings: SettingsSheet,
  help: HelpSheet,
  install: InstallSheet,
};
