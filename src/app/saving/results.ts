import { signal } from '@preact/signals-core';
import type { Findings, Result } from '../../storage/result.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { isSameKind } from '../gameTraits.ts';
import { attemptOf, counts, mergeResults, resultOfGame } from './attempts.ts';
import type { Connection } from './connection.ts';
import type { OtherTabs } from './otherTabs.ts';
import { haveSameFacts } from './sameFacts.ts';
import type { SavedGames } from './savedGames.ts';

/** It is made to this tab's copy at once, and again to whatever storage holds by then. */
type Change = readonly [id: string, apply: (result: Result | undefined) => Result | undefined];

function isResult(row: unknown): row is Result {
  const { id, game, at, peaks } = Object(row);
  return typeof id === 'string' && typeof game === 'string' && typeof at === 'number' && !!peaks;
}

function adding(result: Result): Change {
  return [result.id, (here) => mergeResults(here, result)];
}

/** Every attempt on this device. Statistics, averages, the daily game and shared text read these alone. */
export class Results {
  readonly #connection: Connection;
  readonly #otherTabs: OtherTabs;
  readonly #savedGames: SavedGames;
  readonly #recorded = signal<ReadonlyMap<string, Result>>(new Map());
  readonly #isLoaded = signal(false);
  #unsaved: Change[] = [];

  constructor(connection: Connection, otherTabs: OtherTabs, savedGames: SavedGames) {
    this.#connection = connection;
    this.#otherTabs = otherTabs;
    this.#savedGames = savedGames;
    otherTabs.onNews(({ about }) => about === 'results' && this.read());
  }

  get isLoaded(): boolean {
    return this.#isLoaded.value && !!this.#savedGames.summaries;
  }

  /** With the games under way as they stand, which are not recorded at every move. */
  get all(): Result[] {
    const all = new Map(this.#recorded.value);
    for (const game of this.#savedGames.summaries?.values() ?? []) {
      if (counts(game)) all.set(attemptOf(game), mergeResults(all.get(attemptOf(game)), resultOfGame(game)));
    }
    return [...all.values()];
  }

  /** A game that counts for nothing has one too, to be listed with. */
  of(game: Summary): Result {
    return mergeResults(
      counts(game) ? this.#recorded.value.get(attemptOf(game)) : undefined,
      resultOfGame(game),
    );
  }

  isRecorded(id: string): boolean {
    return this.#recorded.peek().has(id);
  }

  /** Tells whether storage could be read. */
  async read(): Promise<boolean> {
    const rows = await this.#connection.attempt((store) => store.results());
    if (rows) {
      const stored = rows.filter(isResult);
      const ids = new Set(stored.map(({ id }) => id));
      // Results are never deleted, so storage has been cleared.
      const lost = [...this.#recorded.peek().values()].filter(({ id }) => !ids.has(id));
      this.#adopt(stored);
      if (this.#isLoaded.peek() && lost.length > 0) void this.#save(lost.map(adding));
    }
    this.#isLoaded.value = true;
    return !!rows;
  }

  add(results: readonly Result[]): void {
    this.#change(results.map(adding));
  }

  record(game: Summary): void {
    if (counts(game)) this.add([resultOfGame(game)]);
  }

  /** The player has left a game for another. That stands, even if they resume it and win. */
  giveUp(game: Summary): void {
    const givenUp = Date.now();
    this.record(game);
    this.#amend(game, (result) =>
      result.decided || result.assisted ? result : { ...result, givenUp: result.givenUp ?? givenUp },
    );
  }

  /** Leaving it was a slip. Once a later game is decided it is too late, since averages have counted both. */
  takeBack(game: Summary): void {
    const { givenUp = Infinity, decided } = this.of(game);
    const isLater = (other: Result): boolean =>
      isSameKind(other, game.header) && (other.decided?.at ?? 0) > givenUp;
    if (!decided && !this.all.some(isLater))
      this.#amend(game, (result) => ({ ...result, givenUp: undefined }));
  }

  /** The first findings stand. */
  noteFindings(game: Summary, findings: Findings): void {
    this.record(game);
    this.#amend(game, (result) => ({ ...result, findings: { ...findings, ...result.findings } }));
  }

  forgetFindings(game: Summary): void {
    this.#amend(game, (result) => ({ ...result, findings: undefined }));
  }

  #amend(game: Summary, amend: (result: Result) => Result): void {
    if (counts(game)) this.#change([[attemptOf(game), (result) => result && amend(result)]]);
  }

  #change(changes: readonly Change[]): void {
    const known = this.#recorded.peek();
    const isNews = ([id, apply]: Change): boolean => !haveSameFacts(apply(known.get(id)), known.get(id));
    const news = changes.filter(isNews);
    if (news.length > 0) void this.#save(news);
  }

  /** A change can be made twice, so whatever is not yet stored goes along. */
  async #save(changes: readonly Change[]): Promise<void> {
    const batch = this.#unsaved.concat(changes);
    this.#unsaved = batch;
    this.#adopt([]);
    const byId = new Map<string, Change[]>();
    for (const change of batch) byId.set(change[0], [...(byId.get(change[0]) ?? []), change]);
    const changed = (id: string, row: unknown): Result | undefined =>
      byId.get(id)?.reduce((result, [, apply]) => apply(result), isResult(row) ? row : undefined);
    try {
      const rows = await this.#connection.use((store) => store.changeResults([...byId.keys()], changed));
      const saved = new Set(batch);
      this.#unsaved = this.#unsaved.filter((change) => !saved.has(change));
      this.#adopt(rows.filter(isResult));
      this.#connection.retries.remove('results');
      this.#otherTabs.tell({ about: 'results' });
    } catch (error) {
      this.#connection.retries.add('results', () => this.#save([]));
      this.#connection.report(error);
    }
  }

  #adopt(stored: readonly Result[]): void {
    const recorded = new Map(this.#recorded.peek());
    for (const result of stored) recorded.set(result.id, result);
    for (const [id, apply] of this.#unsaved) {
      const result = apply(recorded.get(id));
      if (result) recorded.set(id, result);
    }
    this.#recorded.value = recorded;
  }
}
