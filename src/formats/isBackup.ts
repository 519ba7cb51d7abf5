export const BACKUP_FORMAT = 'tileslide-backup';

// Anywhere in the text, since tools that tidy JSON may reorder its keys.
const MARK = new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`);

/** Whether a text claims to be a backup of all games, which the app alone restores. */
export function isBackup(text: string): boolean {
  return MARK.test(text);
}
