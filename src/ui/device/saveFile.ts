import { calendarDate } from '../../app/calendar.ts';
import { isInstalled, isIos } from './platform.ts';

/** Long enough for the browser to have begun the download. */
const FILE_LIFETIME_MS = 60_000;

/** A download counts as saved once the browser has it, since a page hears no more of it. */
type Outcome = 'saved' | 'cancelled' | 'refused';

function download(file: File): Outcome {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_LIFETIME_MS);
  return 'saved';
}

/** The share sheet opens only soon after a tap, so a file that took long to make is refused until the next. */
async function share(file: File): Promise<Outcome> {
  try {
    await navigator.share({ files: [file] });
    return 'saved';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : 'refused';
  }
}

/** An installed iOS app often cannot download, so there the file goes through the share sheet. */
export async function saveFile(stem: string, extension: string, content: string | Blob): Promise<Outcome> {
  const name = `tileslide-${stem}-${calendarDate(new Date())}.${extension}`;
  const file = new File([content], name, { type: 'application/octet-stream' });
  return isIos() && isInstalled() ? share(file) : download(file);
}
