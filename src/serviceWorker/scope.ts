// TypeScript's own types for a worker cannot share a program with the DOM's, so the few in use are here.
import type { BuiltFile } from './files.ts';
import type { ToPage, ToWorker } from './messages.ts';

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
