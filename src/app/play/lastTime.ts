// A save that begins while the page ends may never land. Local storage is written at once, so the time goes there too.
const KEY = 'tileslide-clock';

export function noteTime(id: string, ms: number): void {
  try {
    localStorage.setItem(KEY, `${ms} ${id}`);
  } catch {
    // Denied or full: the ordinary save is all there is.
  }
}

/** The time that was last noted, if it was this game's; else 0. */
export function notedTime(id: string): number {
  try {
    const note = localStorage.getItem(KEY) ?? '';
    return (note.endsWith(` ${id}`) && Number.parseInt(note, 10)) || 0;
  } catch {
    return 0;
  }
}
