import { languageOf } from './files.ts';
import type { WorkerScope } from './scope.ts';
import { cacheName, SCOPE } from './thisVersion.ts';

declare const self: WorkerScope;

/** An entry in a replaced version's cache, which lists the tabs that still ran it then. */
const LAST_TABS = 'last-tabs.json';

/** Oldest first. The first release's cache, which Workbox named, is among them; other sites' on this origin are not. */
async function otherCaches(): Promise<Map<string, Cache>> {
  const own = await cacheName();
  const names = (await caches.keys()).filter(
    (name) => name !== own && name.includes('-precache-') && name.endsWith(SCOPE),
  );
  return new Map(await Promise.all(names.map(async (name) => [name, await caches.open(name)] as const)));
}

async function openTabs(): Promise<string[]> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(SCOPE)).map(({ id }) => id);
}

async function lastTabsOf(cache: Cache): Promise<string[] | undefined> {
  return (await cache.match(LAST_TABS))?.json();
}

export async function languagesOfOthers(): Promise<string[]> {
  const files = await Promise.all([...(await otherCaches()).values()].map((cache) => cache.keys()));
  return files.flat().flatMap((file) => languageOf(file) ?? []);
}

/** A release may be rolled back to one that was replaced, whose cache is then needed again. */
export async function reinstateThisVersion(): Promise<void> {
  await (await caches.open(await cacheName())).delete(LAST_TABS);
}

/** As this version takes over, the open tabs run the one before, unless an older one lists them already. */
export async function retireOthers(): Promise<void> {
  let unlisted = await openTabs();
  for (const cache of (await otherCaches()).values()) {
    const tabs = (await lastTabsOf(cache)) ?? unlisted;
    await cache.put(LAST_TABS, new Response(JSON.stringify(tabs)));
    unlisted = unlisted.filter((tab) => !tabs.includes(tab));
  }
}

/** Deletes each replaced version whose last tab has gone. A version that waits has no list, and stays. */
export async function deleteUnused(): Promise<void> {
  const open = await openTabs();
  for (const [name, cache] of await otherCaches()) {
    const tabs = await lastTabsOf(cache);
    if (tabs?.every((tab) => !open.includes(tab))) await caches.delete(name);
  }
}
