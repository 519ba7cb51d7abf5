// An entry of its own: the service worker.
import type { BuiltFile } from './files.ts';
import { deleteUnused, languagesOfOthers, reinstateThisVersion, retireOthers } from './otherVersions.ts';
import type { Tab, ToWorker, WorkerScope } from './scope.ts';
import { FILES, keep, keepLanguages, precache, SCOPE } from './thisVersion.ts';

declare const self: WorkerScope;

async function install(): Promise<void> {
  await reinstateThisVersion();
  await precache();
  await keepLanguages(await languagesOfOthers());
}

async function activate(): Promise<void> {
  await retireOthers().then(deleteUnused).catch(console.warn);
  await self.clients.claim();
}

/** Anything on this origin may have deleted the caches, so each visit fills them again. */
async function checkIn(page: Tab, script: string): Promise<void> {
  await deleteUnused();
  await precache();
  if (!FILES.some(({ url }) => url === script)) page.postMessage({ type: 'OUTDATED' });
}

function obey(message: ToWorker, page: Tab): Promise<void> | undefined {
  if (message.type === 'SKIP_WAITING') return self.skipWaiting();
  if (message.type === 'KEEP_LANGUAGE') return keepLanguages([message.tag]);
  if (message.type === 'CHECK_IN') return checkIn(page, message.script);
}

/** A file that is lost and cannot be had again is the server's to answer for, or offline a newer version's. */
function answerOwn(file: BuiltFile, request: Request): Promise<Response> {
  return keep(file)
    .catch(() => fetch(request))
    .catch(async () => (await caches.match(file.url)) ?? Response.error());
}

/** A tab that runs another version asks for its files, which the server may no longer have. */
async function answerOther(request: Request): Promise<Response> {
  return (await caches.match(request.url).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('message', (event) => {
  // Offline, files cannot be fetched. The page asks again.
  event.waitUntil(Promise.resolve(obey(event.data, event.source)).catch(console.warn));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(SCOPE)) return;
  // Addresses such as `?seed=abc` are the same page.
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, '/index.html');
  const file = FILES.find(({ url }) => url === address);
  if (file) event.respondWith(answerOwn(file, request));
  else if (/\/assets\/.+\.(js|css)$/.test(address)) event.respondWith(answerOther(request));
});
