import {
  CalendarDays,
  ChartColumn,
  CircleHelp,
  FolderOpen,
  Grid3x3,
  History,
  type IconNode,
  Settings,
  Target,
} from 'lucide';
import type { ComponentType } from 'preact';
import type { SheetName } from '../../../app/navigation.ts';
import type { MessageId } from '../../../text/messages.ts';
import { HelpSheet } from './about/HelpSheet.tsx';
import { InstallSheet } from './about/InstallSheet.tsx';
import { LicencesSheet } from './about/LicencesSheet.tsx';
import { DailySheet } from './daily/DailySheet.tsx';
import { FilesSheet } from './FilesSheet.tsx';
import { HistorySheet } from './HistorySheet.tsx';
import { KindSheet } from './KindSheet.tsx';
import { PracticeSheet } from './PracticeSheet.tsx';
import { SettingsSheet } from './settings/SettingsSheet.tsx';
import { StatisticsSheet } from './statistics/StatisticsSheet.tsx';

export interface Sheet {
  readonly title: MessageId;
  readonly Content: ComponentType;
  /** Those with an icon are in the menu, in this order. */
  readonly icon?: IconNode;
}

export const SHEETS: Readonly<Record<Exclude<SheetName, 'menu'>, Sheet>> = {
  kind: { title: 'sheet.kind', Content: KindSheet, icon: Grid3x3 },
  daily: { title: 'sheet.daily', Content: DailySheet, icon: CalendarDays },
  history: { title: 'sheet.history', Content: HistorySheet, icon: History },
  statistics: { title: 'sheet.statistics', Content: StatisticsSheet, icon: ChartColumn },
  practice: { title: 'sheet.practice', Content: PracticeSheet, icon: Target },
  files: { title: 'sheet.files', Content: FilesSheet, icon: FolderOpen },
  settings: { title: 'sheet.settings', Content: SettingsSheet, icon: Settings },
  help: { title: 'sheet.help', Content: HelpSheet, icon: CircleHelp },
  licences: { title: 'sheet.licences', Content: LicencesSheet },
  install: { title: 'sheet.install', Content: InstallSheet },
};
