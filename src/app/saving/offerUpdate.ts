import { say } from '../../text/firstWords.ts';
import type { Notices } from '../notices.ts';
import type { Connection } from './connection.ts';

interface Parts {
  readonly notices: Notices;
  readonly connection: Connection;
}

/** Offers a new version. `apply` reloads the page into it, which would lose whatever is not stored. */
export function offerUpdate({ notices, connection }: Parts, apply: () => void): void {
  const accept = async (): Promise<void> => {
    if (await connection.saveAll()) return apply();
    const action = { label: () => say('notice.updateAnyway'), run: apply };
    const isTrue = (): boolean => !connection.retries.isEmpty;
    // The offer waits behind the warning, for when all is stored.
    offerUpdate({ notices, connection }, apply);
    notices.show({ text: () => say('notice.updateWouldLose'), action, stays: 'until dismissed', isTrue });
  };
  const action = { label: () => say('notice.update'), run: accept };
  notices.show({ text: () => say('notice.newVersion'), action, stays: 'until dismissed' });
}
