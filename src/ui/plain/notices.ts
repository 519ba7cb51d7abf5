import { X } from 'lucide';
import type { Notice, Notices } from '../../app/notices.ts';
import { say } from '../../text/firstWords.ts';
import { copyOfTemplate, find, follow, onPress } from './bind.ts';
import { setIcon } from './setIcon.ts';

function cardOf(notice: Notice, notices: Notices): HTMLElement {
  const { text, action } = notice;
  const card = copyOfTemplate('notice');
  find(card, 'p').textContent = text();

  const act = find(card, '.notice-action');
  if (action) {
    act.textContent = action.label();
    onPress(act, () => {
      notices.dismiss(notice);
      action.run();
    });
  } else act.remove();

  const dismiss = find(card, '.icon-button');
  setIcon(dismiss, X);
  for (const name of ['aria-label', 'title']) dismiss.setAttribute(name, say('notice.dismiss'));
  onPress(dismiss, () => notices.dismiss(notice));
  return card;
}

/** Shows the newest notice. An earlier one that must be read comes back when this one goes. */
export function showNotices(host: HTMLElement, notices: Notices): () => void {
  return follow(
    () => notices.all.value.at(-1),
    (notice) => host.replaceChildren(...(notice ? [cardOf(notice, notices)] : [])),
  );
}
