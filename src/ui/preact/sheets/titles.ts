import type { SheetName } from '../../../app/navigation.ts';
import type { MessageId } from '../../../text/messages.ts';

export const SHEET_TITLES: Readonly<Record<SheetName, MessageId>> = {
  menu: 'play.appName',
  kind: 'sheet.kind',
  daily: 'sheet.daily',
  practice: 'sheet.practice',
  licences: 'sheet.licences',
  history: 'sheet.history',
  statistics: 'sheet.statistics',
  files: 'sheet.files',
  settings: 'sheet.settings',
  help: 'sheet.help',
  install: 'sheet.install',
};
