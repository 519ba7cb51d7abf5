import { type BuiltFile, integrityOf, languageOf, withoutComments } from './files.ts';
import type { WorkerScope } from './scope.ts';

declare const self: WorkerScope;

export const SCOPE = self.registration.scope;
export const FILES = self.__WB_MANIFEST.map(({ url, integrity }) => ({ url: SCOPE + url, integrity }));

/** Each version has a cache of its own, so one that fails to install spoils nothing. */
export async function cacheName(): Promise<string> {
  const version = await integrityOf(new TextEncoder().encode(JSON.stringify(FILES)));
  return `tileslide-precache-${version}-${SCOPE}`;
}

/** A file that another version holds too need not be fetched again. */
async function copyOf({ url, integrity }: BuiltFile): Promise<Response | undefined> {
  const copy = await caches.match(url);
  return copy && (await integrityOf(await copy.clone().arrayBuffer())) === integrity ? copy : undefined;
}

/** Fails on any other bytes than the build's, such as a sign-in page with status 200. */
async function fetchChecked({ url, integrity }: BuiltFile, cache: RequestCache): Promise<Response> {
  if (!url.endsWith('.html')) return fetch(url, { integrity, cache });
  const response = await fetch(url, { cache });
  const page = new TextEncoder().encode(withoutComments(await response.text()));
  if ((await integrityOf(page)) !== integrity)
    throw new Error(`expected the built page at ${url}, found another`);
  return new Response(page, response);
}

async function download(file: BuiltFile): Promise<Response> {
  // The HTTP cache may hold a sign-in page, or an earlier version of the file.
  const response = await fetchChecked(file, 'default').catch(() => fetchChecked(file, 'reload'));
  // Some hosts redirect index.html, and a redirected response may not answer a navigation.
  return new Response(response.body, response);
}

/** The file from this version's cache, where it is put if it is missing. */
export async function keep(file: BuiltFile): Promise<Response> {
  const cache = await caches.open(await cacheName());
  const kept = await cache.match(file.url);
  if (kept) return kept;
  const response = (await copyOf(file)) ?? (await download(file));
  await cache.put(file.url, response.clone());
  return response;
}

export async function keepLanguages(tags: readonly string[]): Promise<void> {
  await Promise.all(FILES.filter((file) => tags.some((tag) => tag === languageOf(file))).map(keep));
}

export async function precache(): Promise<void> {
  await Promise.all(FILES.filter((file) => !languageOf(file)).map(keep));
}
