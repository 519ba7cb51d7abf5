import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from './buttons.tsx';
import { usePage } from './context.ts';

/** The newest notice. An earlier one that must be read comes back when this one goes. */
export function NoticeStack(): VNode {
  const { notices } = usePage();
  const notice = notices.all.value.at(-1);
  const act = (): void => {
    if (!notice) return;
    notices.dismiss(notice);
    notice.action?.run();
  };
  return (
    <div class="notices" role="alert">
      {notice && (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <button type="button" class="notice-action" onClick={act}>
              {notice.action.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => notices.dismiss(notice)} />
        </div>
      )}
    </div>
  );
}
