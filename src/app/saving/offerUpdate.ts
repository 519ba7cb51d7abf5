import { say } from '../../text/firstWords.ts';
import type { Notices } from '../notices.ts';

/** Offers a new version. `apply` reloads the page into it. */
export function offerUpdate({ notices }: { readonly notices: Notices }, apply: () => void): void {
  const action = { label: () => say('notice.update'), run: apply };
  notices.show({ text: () => say('notice.newVersion'), action, isSticky: true });
}
