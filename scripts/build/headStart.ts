// The page gets the text of these functions, so they can use nothing but their arguments.
import type { Plugin } from 'vite';
import { createStores, DATABASE_NAME, DATABASE_VERSION } from '../../src/storage/schema.ts';

function wakeDatabase(name: string, version: number, create: typeof createStores): void {
  try {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => create(request.result);
    request.onsuccess = () => request.result.close();
    request.onerror = (event) => event.preventDefault();
  } catch {
    // The app meets the same fault, and tells the player.
  }
}

/** A first layout costs several later ones, so a first visit does one, unseen, while it waits for the network. */
function rehearseLayout(): void {
  if (navigator.serviceWorker?.controller) return;
  const { content } = document.querySelector('template#screen') as HTMLTemplateElement;
  const screen = document.body.appendChild(document.importNode(content.firstElementChild as Element, true));
  screen.getBoundingClientRect();
  screen.remove();
}

/** Work that the page can do while the app's script is on its way. */
export function headStart(): Plugin {
  const wake = `(${wakeDatabase})("${DATABASE_NAME}", ${DATABASE_VERSION}, ${createStores})`;
  return {
    name: 'head-start',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'script', children: wake, injectTo: 'head' },
      { tag: 'script', children: `(${rehearseLayout})()`, injectTo: 'body' },
    ],
  };
}
