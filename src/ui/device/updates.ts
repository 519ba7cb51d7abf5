const { serviceWorker } = navigator;
/** Noted at once, since another tab may accept an update before this one is ready to listen. */
let firstController = serviceWorker?.controller;

/** Makes the app work offline, and offers each new version. No tab reloads unless its player says so. */
export async function keepOffline(onReady: (apply: () => void) => void): Promise<void> {
  // There is none over plain HTTP, nor in some private windows. The game plays all the same.
  const registration = await serviceWorker?.register('sw.js').catch(() => undefined);
  if (!registration) return;
  let isAccepted = false;

  const accept = (): void => {
    isAccepted = true;
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  };
  const offer = (): void => onReady(accept);
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) offer();
  };
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offerIfWaiting);
  const followController = (): void => {
    firstController ??= serviceWorker.controller;
    if (isAccepted) location.reload();
    else if (serviceWorker.controller !== firstController) offer();
  };

  offerIfWaiting();
  watchInstall();
  registration.addEventListener('updatefound', watchInstall);
  followController();
  serviceWorker.addEventListener('controllerchange', followController);
  // An installed app can stay open for weeks. Offline, the check fails and the next one will do.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
