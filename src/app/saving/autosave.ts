import { freshSeed } from '../../modules/freshSeed.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import type { Found } from '../../storage/store.ts';
import { absorb } from './absorb.ts';
import { nameOf } from './connection.ts';
import type { SavedGames } from './savedGames.ts';
import { setUnsaved } from './unsaved.ts';

export interface AutosaveListener {
  /** Another tab went on with the game, or deleted it. */
  onOvertaken(latest: SavedGame | null): void;
  /** Another tab went another way, so this line has become a game of its own. */
  onForked(): void;
}

/** A record that cannot be replaced this many times running is left alone. */
const MOST_CONFLICTS = 3;
/** A browser drops a long queue of writes when a page ends, so the queue is kept short. */
const MOST_UNDER_WAY = 4;

/** Saves one game as it is played, and never over a move that it has not seen. */
export class Autosave {
  readonly #savedGames: SavedGames;
  readonly #listener: AutosaveListener;
  #saved: SavedGame;
  /** The revision that storage will hold once every write under way has landed. */
  #expected: string | null;
  #confirmed: string | null;
  #state: 'in step' | 'mending' | 'failed' = 'in step';
  #conflicts = 0;
  #underWay = 0;
  /** Whether another tab may have saved since the latest read began. */
  #hasNews = false;
  #isReadingNews = false;
  #isSetAside = false;
  /** The first move that has changed since the latest write; `null` when nothing is left to write. */
  #unwrittenFrom: number | null = null;

  readonly #retry = async (): Promise<unknown> => this.#state === 'failed' && this.#mend();

  constructor(savedGames: SavedGames, saved: SavedGame, revision: string | null, listener: AutosaveListener) {
    this.#savedGames = savedGames;
    this.#saved = saved;
    this.#expected = this.#confirmed = revision;
    this.#listener = listener;
  }

  get saved(): SavedGame {
    return this.#saved;
  }

  /** Saves at once, or with the next write if storage lags. The first `keptMoves` moves are as they were. */
  save(keptMoves: number): void {
    this.#unwrittenFrom = Math.min(keptMoves, this.#unwrittenFrom ?? keptMoves);
    if (this.#underWay < MOST_UNDER_WAY) this.#writeChanges();
    else this.#savedGames.defer(this.#saved, () => this.#writeChanges());
  }

  /** For when the page may end. */
  secure(): void {
    this.#isSetAside = !this.#isStored;
    if (this.#isSetAside) setUnsaved(this.#saved);
  }

  get #isStored(): boolean {
    return this.#state === 'in step' && this.#expected === this.#confirmed && this.#unwrittenFrom === null;
  }

  /** Takes up what another tab has saved, as soon as this one has nothing unsaved. */
  catchUp(): void {
    this.#hasNews = true;
    void this.#readNews();
  }

  /** One read at a time. Whatever ends a read, a write or a mending calls this again, so no news is lost. */
  async #readNews(): Promise<void> {
    const known = this.#confirmed;
    const isSettled = (): boolean => this.#state === 'in step' && this.#expected === known;
    if (!this.#hasNews || this.#isReadingNews || known === null || !isSettled()) return;
    this.#hasNews = false;
    this.#isReadingNews = true;
    const found = await this.#savedGames.readStored(this.#saved.notes.id).catch(() => undefined);
    this.#isReadingNews = false;
    // Even a deleted game leaves a row, so storage has been cleared.
    if (found === null && isSettled()) void this.#write(0);
    else if (found && found.revision !== known && found.condition !== 'later' && isSettled())
      this.#follow(found);
    else void this.#readNews();
  }

  #writeChanges(): void {
    if (this.#unwrittenFrom === null) return;
    if (this.#state === 'in step') void this.#write(this.#expected === null ? 0 : this.#unwrittenFrom);
    else if (this.#state === 'failed') void this.#mend();
  }

  #write(keptMoves: number): Promise<void> {
    const { id } = this.#saved.notes;
    const replaces = this.#expected;
    const revision = this.#savedGames.nextRevision();
    this.#expected = revision;
    this.#unwrittenFrom = null;
    this.#underWay++;
    return this.#savedGames.write({ id, game: this.#saved, replaces, revision, keptMoves }, this.#retry).then(
      () => {
        this.#underWay--;
        this.#confirmed = revision;
        this.#conflicts = 0;
        this.#savedGames.flush(id);
        if (this.#isSetAside && this.#isStored) setUnsaved(null);
        this.#isSetAside &&= !this.#isStored;
        void this.#readNews();
      },
      (error) => {
        this.#underWay--;
        if (this.#state === 'mending') return;
        this.#state = 'failed';
        return nameOf(error) === 'ConstraintError' ? this.#mend() : undefined;
      },
    );
  }

  /** After a failed save: compares this line with the stored one, and keeps every move of both. */
  async #mend(): Promise<void> {
    const { id } = this.#saved.notes;
    this.#state = 'mending';
    let found: Found | null;
    try {
      found = await this.#savedGames.readStored(id);
    } catch (error) {
      this.#state = 'failed';
      this.#savedGames.hold(id, this.#saved, error, this.#retry);
      return;
    }
    this.#state = 'in step';
    const ours = this.#saved;
    const theirs = found?.revision === this.#confirmed ? null : found?.game;
    const holds = (one: SavedGame, other: SavedGame): boolean =>
      one.session.line.contains(other.session.line);
    if (found?.condition === 'later' || (theirs && ++this.#conflicts > MOST_CONFLICTS))
      return this.#fork(found);
    if (found && theirs && holds(theirs, ours)) {
      // A hint taken here, or a result earned here, is still a fact about their line.
      const hasNewFacts = absorb(theirs, ours);
      this.#follow(found);
      return hasNewFacts ? this.#write(theirs.session.length) : undefined;
    }
    if (theirs && !holds(ours, theirs)) return this.#fork(found);
    if (theirs) absorb(ours, theirs);
    this.#expected = this.#confirmed = found?.revision ?? null;
    return this.#write(0);
  }

  #follow({ game, revision }: Found): void {
    this.#savedGames.settle(this.#saved.notes.id, game);
    this.#savedGames.publish();
    this.#expected = this.#confirmed = revision;
    this.#unwrittenFrom = null;
    this.#saved = game ?? this.#saved;
    this.#listener.onOvertaken(game);
    void this.#readNews();
  }

  #fork(found: Found | null): Promise<void> {
    this.#savedGames.settle(this.#saved.notes.id, found?.game ?? null);
    this.#savedGames.publish();
    this.#saved.notes = { ...this.#saved.notes, id: freshSeed() };
    this.#expected = this.#confirmed = null;
    const written = this.#write(0);
    this.#listener.onForked();
    return written;
  }
}
