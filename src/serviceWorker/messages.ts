export type ToWorker =
  /** The player has accepted the update. Pages of every release send these very words. */
  | { readonly type: 'SKIP_WAITING' }
  | { readonly type: 'KEEP_LANGUAGE'; readonly tag: string }
  /** A page is in use, and runs the script at this address. */
  | { readonly type: 'CHECK_IN'; readonly script: string };

/** The answer to a page that checked in, if a reload would give it another version. */
export interface ToPage {
  readonly type: 'OUTDATED';
}
