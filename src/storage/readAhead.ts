/** One game's records as storage gives them. */
export interface StoredGame {
  readonly id: string;
  readonly keys: readonly (readonly [id: string, revision: string])[];
  readonly record: unknown;
  readonly segments: readonly unknown[];
  readonly segmentKeys: readonly (readonly [id: string, index: number])[];
}

/** What the built page has read while the app's script was on its way (headStart/readStorage.ts). */
export interface ReadAhead {
  readonly connection: IDBDatabase;
  readonly preferences: Map<string, unknown>;
  /** The game that was last played. */
  readonly game: StoredGame | null;
}

declare global {
  /** Gives `null` after any fault, which the app then meets for itself. */
  var readAhead: Promise<ReadAhead | null> | undefined;
}

/** Hands the reading over, once. */
export async function takeReadAhead(): Promise<ReadAhead | null> {
  const reading = globalThis.readAhead;
  globalThis.readAhead = undefined;
  return reading ?? null;
}
