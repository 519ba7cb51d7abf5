import { calendarDate } from '../../app/results/daily.ts';

/** Long enough for the browser to have begun the download. */
const FILE_LIFETIME_MS = 60_000;

export function saveFile(stem: string, extension: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = `tileslide-${stem}-${calendarDate(new Date())}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_LIFETIME_MS);
}
