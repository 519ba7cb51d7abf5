import { signal } from '@preact/signals-core';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the app, while it stands. */
export const installPrompt = signal<InstallPrompt | null>(null);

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
