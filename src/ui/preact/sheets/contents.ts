import type { ComponentType } from 'preact';
import type { SheetName } from '../../../app/mode.ts';
import { DailySheet } from './DailySheet.tsx';
import { FilesSheet } from './FilesSheet.tsx';
import { HelpSheet } from './HelpSheet.tsx';
import { HistorySheet } from './HistorySheet.tsx';
import { InstallSheet } from './InstallSheet.tsx';
import { KindSheet } from './KindSheet.tsx';
import { LicencesSheet } from './LicencesSheet.tsx';
import { MenuSheet } from './MenuSheet.tsx';
import { PracticeSheet } from './PracticeSheet.tsx';
import { SettingsSheet } from './SettingsSheet.tsx';
import { StatisticsSheet } from './StatisticsSheet.tsx';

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
