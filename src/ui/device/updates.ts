import { effect } from '@preact/signals-core';
import type { Notice, Notices } from '../../app/notices.ts';
import type { ToPage, ToWorker } from '../../serviceWorker/scope.ts';
import { say } from '../../text/words.ts';
import { keptLanguage } from './language.ts';

const ONLINE_ONLY: Notice = { text: () => say('install.onlineOnly'), stays: 'until dismissed' };

function tell(worker: ServiceWorker | null | undefined, message: ToWorker): void {
  worker?.postMessage(message);
}

/** Makes the app work offline, and offers each new version. No tab reloads unless its player says so. */
export function keepOffline(notices: Notices, onReady: (apply: () => void) => void): void {
  const { serviceWorker } = navigator;
  // There is none over plain HTTP, nor in some private windows. The game plays all the same.
  if (!serviceWorker) return;
  const script = (document.querySelector('script[type="module"]') as HTMLScriptElement).src;
  let registration: ServiceWorkerRegistration | undefined;
  let offered: ServiceWorker | undefined;
  let isAccepted = false;
  let hasFailed = false;

  function accept(): void {
    isAccepted = true;
    if (registration?.waiting) tell(registration.waiting, { type: 'SKIP_WAITING' });
    else location.reload();
  }

  function offer(version: ServiceWorker): void {
    if (version !== offered && !isAccepted) onReady(accept);
    offered = version;
  }

  function tellLanguage(): void {
    const tag = keptLanguage.value;
    if (!tag || !registration) return;
    for (const worker of [registration.active, registration.waiting, registration.installing]) {
      tell(worker, { type: 'KEEP_LANGUAGE', tag });
    }
  }

  /** A first worker that fails to install leaves none at all. Each check-in tries again, but this is said once. */
  function tellIfOnlineOnly({ target }: Event): void {
    const worker = target as ServiceWorker;
    // From here on, only the clearing of storage can end it.
    if (worker.state === 'activating') worker.removeEventListener('statechange', tellIfOnlineOnly);
    if (registration?.active) notices.dismiss(ONLINE_ONLY);
    if (worker.state !== 'redundant' || registration?.active || hasFailed) return;
    hasFailed = true;
    notices.show(ONLINE_ONLY);
  }

  function followWorkers(): void {
    if (!registration) return;
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting]) worker?.addEventListener('statechange', followWorkers);
    if (!active) installing?.addEventListener('statechange', tellIfOnlineOnly);
    // Clearing the site's storage ends the worker.
    active?.addEventListener('statechange', checkIn);
    // A first worker waits for a moment too, and for another it is both waiting and active.
    if (waiting && active && waiting !== active) offer(waiting);
  }

  /** Storage may have been cleared since the last time, and the worker with it. */
  async function checkIn(): Promise<void> {
    registration = await serviceWorker.register('sw.js').catch(() => registration);
    registration?.addEventListener('updatefound', followWorkers);
    followWorkers();
    tellLanguage();
    tell(registration?.active, { type: 'CHECK_IN', script });
  }

  /** An installed app can stay open for weeks. Offline, the search fails and the next one will do. */
  async function checkInAndSearch(): Promise<void> {
    if (document.hidden) return;
    await checkIn();
    await registration?.update().catch(() => undefined);
  }

  serviceWorker.onmessage = ({ data, source }: MessageEvent<ToPage>) => {
    if (data.type === 'OUTDATED') offer(source as ServiceWorker);
  };
  serviceWorker.addEventListener('controllerchange', () => (isAccepted ? location.reload() : checkIn()));
  document.addEventListener('visibilitychange', checkInAndSearch);
  addEventListener('online', checkInAndSearch);
  effect(tellLanguage);
  void checkIn();
}
