import { announcementOf } from '../../app/play/announcement.ts';
import type { Page } from '../page.ts';

/** Tells a screen reader of each turn. It keeps quiet while moves play by themselves. */
export function bindAnnouncer(region: HTMLElement, { shownGame, navigation }: Page): void {
  shownGame.subscribe((cue, view) => {
    if (navigation.activity.isRunningByItself) return;
    const sentence = announcementOf(cue, view);
    // A live region is silent when its text stays the same.
    if (sentence) region.textContent = sentence === region.textContent ? `${sentence}\u00a0` : sentence;
  });
}
