import { effect } from '@preact/signals-core';
import { X } from 'lucide';
import type { Notice, Notices } from '../../app/notices.ts';
import { say } from '../../text/firstWords.ts';
import { copyOfTemplate, find, onPress } from './bind.ts';
import { setIcon } from './icons.ts';

interface Card {
  readonly element: HTMLElement;
  remove(): void;
}

function cardOf(notice: Notice, notices: Notices): Card {
  const { text, action, progress } = notice;
  const element = copyOfTemplate('notice');
  const [act, dismiss] = [find(element, '.notice-action'), find(element, '.icon-button')];
  const bar = find<HTMLProgressElement>(element, 'progress');
  element.classList.toggle('warning', !!notice.isWarning);
  if (!action) act.remove();
  if (!progress) bar.remove();
  setIcon(dismiss, X);
  onPress(dismiss, () => notices.dismiss(notice));
  onPress(act, () => {
    notices.dismiss(notice);
    action?.run();
  });
  const stops = [
    effect(() => {
      find(element, 'p').textContent = text();
      bar.setAttribute('aria-label', text());
      act.textContent = action?.label() ?? '';
      for (const name of ['aria-label', 'title']) dismiss.setAttribute(name, say('notice.dismiss'));
    }),
    effect(() => {
      if (progress?.value) bar.value = progress.value;
    }),
  ];
  return {
    element,
    remove() {
      element.remove();
      for (const stop of stops) stop();
    },
  };
}

/** A card stays put while others come and go, so that a finger on its way to it still finds it. */
export function showNotices(host: HTMLElement, notices: Notices): () => void {
  const cards = new Map<Notice, Card>();
  const show = (shown: readonly Notice[]): void => {
    for (const [notice, card] of cards) if (!shown.includes(notice) && cards.delete(notice)) card.remove();
    for (const notice of shown.filter((each) => !cards.has(each))) {
      const card = cardOf(notice, notices);
      cards.set(notice, card);
      host.prepend(card.element);
    }
  };
  const stop = notices.shown.subscribe(show);
  return () => {
    stop();
    show([]);
  };
}
