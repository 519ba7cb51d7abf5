// TypeScript's own types for a worker cannot share a program with the DOM's, so the few in use are here.
import type { BuiltFile } from './files.ts';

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

export interface Tab {
  readonly id: string;
  readonly url: string;
  postMessage(message: ToPage): void;
}

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Extendable;
  activate: Extendable;
  message: Extendable & { readonly data: ToWorker; readonly source: Tab };
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
}

export interface WorkerScope {
  /** The build writes the list of files in its place. */
  readonly __WB_MANIFEST: readonly BuiltFile[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<Tab[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}
