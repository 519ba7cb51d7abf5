import { signal } from '@preact/signals-core';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the app, while it stands. */
export const installPrompt = signal<InstallPrompt | null>(null);

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

/** iOS has no prompt, so the app explains the steps. An iPad calls itself a Mac, but has a touch screen. */
export function needsInstallHelp(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return (
    !isInstalled() && (/iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1))
  );
}

export function listenForInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    installPrompt.value = null;
  });
}

export async function install(): Promise<void> {
  const offer = installPrompt.peek();
  // An offer can be taken up only once.
  installPrompt.value = null;
  await offer?.prompt();
}
