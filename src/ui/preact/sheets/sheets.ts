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
import { LearnSheet } from './LearnSheet.tsx';
import { PracticeSheet } from './PracticeSheet.tsx';
import { SettingsSheet } from './settings/SettingsSheet.tsx';
import { StatisticsSheet } from './statistics/StatisticsSheet.tsx';

export interface Sheet {
  readonly title: MessageId;
  readonly Content: ComponentType;
}

export const SHEETS: Readonly<Record<Exclude<SheetName, 'menu'>, Sheet>> = {
  kind: { title: 'sheet.kind', Content: KindSheet },
  daily: { title: 'sheet.daily', Content: DailySheet },
  history: { title: 'sheet.history', Content: HistorySheet },
  statistics: { title: 'sheet.statistics', Content: StatisticsSheet },
  learn: { title: 'learn.name', Content: LearnSheet },
  practice: { title: 'sheet.practice', Content: PracticeSheet },
  files: { title: 'sheet.files', Content: FilesSheet },
  settings: { title: 'sheet.settings', Content: SettingsSheet },
  help: { title: 'sheet.help', Content: HelpSheet },
  licences: { title: 'sheet.licences', Content: LicencesSheet },
  install: { title: 'sheet.install', Content: InstallSheet },
};
