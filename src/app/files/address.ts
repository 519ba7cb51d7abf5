import { effect } from '@preact/signals-core';
import { isGameFragment } from '../../formats/link/isGameFragment.ts';
import type { Importer } from './importing.ts';
import { open } from './open.ts';
import { asksForNothing, followQuery } from './query.ts';

/** The preference that holds the solver's query while it is open. */
export const SOLVER = 'solver';

/** Opens what an address asks for, and otherwise the solver or the game that the app was closed on. */
export async function followAddress(parts: Importer, { searchParams, hash }: URL): Promise<void> {
  const { preferences, navigation } = parts;
  const kept = preferences.get(SOLVER);
  const isBare = asksForNothing(searchParams) && !isGameFragment(hash);
  const query = isBare && typeof kept === 'string' ? new URLSearchParams(kept) : searchParams;
  const isFollowed = await followQuery(parts, query).catch((error) =>
    parts.notices.refuse('failed.address', error),
  );
  if (!isFollowed) await parts.play.switchTo(parts.currentGames.lastKind());
  await followFragment(parts, hash);
  effect(() => preferences.set(SOLVER, navigation.activity.address ?? null));
}

export async function followFragment(parts: Importer, hash: string): Promise<void> {
  if (isGameFragment(hash)) await open(parts, hash, 'link');
}
