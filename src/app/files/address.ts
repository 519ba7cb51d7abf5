import { isGameFragment } from '../../formats/link/isGameFragment.ts';
import type { Importer } from './importing.ts';
import { open } from './open.ts';
import { followQuery } from './query.ts';

/** Opens what an address asks for, and otherwise the game that was last played. */
export async function followAddress(parts: Importer, { searchParams, hash }: URL): Promise<void> {
  const isFollowed = await followQuery(parts, searchParams).catch((error) =>
    parts.notices.refuse('failed.address', error),
  );
  if (!isFollowed) await parts.play.switchTo(parts.currentGames.lastKind());
  await followFragment(parts, hash);
}

export async function followFragment(parts: Importer, hash: string): Promise<void> {
  if (isGameFragment(hash)) await open(parts, hash, 'link');
}
