import { batch, type Signal, signal } from '@preact/signals-core';
import type { Move } from '../../engine/events.ts';
import type { Header } from '../../engine/header.ts';
import { MAX_TURNS, type Session } from '../../engine/session.ts';
import { freshSeed } from '../../modules/freshSeed.ts';
import { gameOf, newGame } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import type { Notes, SavedGame } from '../../storage/savedGame.ts';
import { say } from '../../text/firstWords.ts';
import { type Kind, traitsOf } from '../gameTraits.ts';
import type { Notices } from '../notices.ts';
import { raisePeaks } from '../results/bests.ts';
import { Autosave } from '../saving/autosave.ts';
import type { Connection } from '../saving/connection.ts';
import { type CurrentGames, slotOf } from '../saving/currentGames.ts';
import type { News, OtherTabs } from '../saving/otherTabs.ts';
import type { Preferences } from '../saving/preferences.ts';
import type { SavedGames } from '../saving/savedGames.ts';
import { Clock } from './clock.ts';

export interface Services {
  readonly connection: Connection;
  readonly otherTabs: OtherTabs;
  readonly savedGames: SavedGames;
  readonly preferences: Preferences;
  readonly currentGames: CurrentGames;
  readonly notices: Notices;
}

/** Where a game came from. */
export type Origin = Pick<Notes, 'imported' | 'daily'>;

const OWN: Origin = { imported: false };

/** The game in progress: plays it, times it, and saves every turn. */
export class Play {
  readonly game: Signal<SlidingGame>;
  /** `null` while the game is idle. An idle game is not stored. */
  readonly notes = signal<Notes | null>(null);
  readonly clock = new Clock();
  readonly #services: Services;
  /** News that came while a game was being read may be about that game, so it waits for it. */
  readonly #heldNews: News[] = [];
  #autosave: Autosave | null = null;
  #origin = OWN;
  #isAttended = true;
  #switches = 0;
  #loadsUnderWay = 0;

  constructor(services: Services) {
    this.#services = services;
    this.game = signal(newGame(services.currentGames.lastKind()));
    services.otherTabs.onNews((news) => this.#hear(news));
  }

  get kind(): Kind {
    const { game, size } = this.#session.header;
    return { game, size };
  }

  get #session(): Session {
    return this.game.peek().session;
  }

  /** Goes to a kind's game in progress, or to an idle game if it has none. */
  async switchTo(kind: Kind): Promise<void> {
    this.#services.currentGames.choose(kind);
    await this.#load(kind, this.#services.currentGames.get('current', kind));
  }

  /** Sets out an idle game. The one in progress keeps its place until this one starts. */
  prepare(header: Header, origin: Origin = OWN): void {
    const game = newGame(header);
    this.#services.currentGames.choose(header);
    this.#seat(game);
    this.#origin = origin;
  }

  /** Plays on in a session, as a new game. */
  begin(session: Session, origin: Origin): void {
    const from = this.notes.peek()?.id ?? null;
    if (!session.header.startedAt) session.annotate({ startedAt: new Date().toISOString() });
    const notes = { ...origin, id: freshSeed(), elapsed: session.ms ?? 0, updatedAt: Date.now(), peaks: {} };
    const game = session === this.#session ? this.game.peek() : gameOf(session);
    this.#seat(game, { session, notes });
    this.#save(0);
    this.#tellOfSwitch(from);
  }

  /** Goes on with a game from the history. */
  async resume(id: string): Promise<void> {
    const from = this.notes.peek()?.id ?? null;
    if (id === from) return;
    await this.#load(this.kind, id);
    this.#occupySlot();
    this.#tellOfSwitch(from);
  }

  start(): void {
    if (this.#session.status !== 'idle') return;
    this.game.peek().start();
    this.begin(this.#session, this.#origin);
  }

  /** The old game stays in the history, and is offered back. */
  restart(): void {
    const from = this.notes.peek()?.id ?? null;
    this.prepare(this.kind);
    this.#occupySlot();
    this.#tellOfSwitch(from);
  }

  /** Tells whether the move was a turn. */
  move(move: Move): boolean {
    if (this.#session.isAtTurnLimit) {
      const text = (): string => say('notice.turnLimit', { limit: MAX_TURNS });
      this.#services.notices.show({ text });
    }
    const keptMoves = this.#session.cursor;
    if (!this.game.peek().play(move, this.clock.ms)) return false;
    this.#save(keptMoves);
    this.#services.connection.persist();
    return true;
  }

  undo(): void {
    if (!this.game.peek().canUndo()) return;
    this.#markAssisted();
    this.game.peek().undo();
    this.#save();
  }

  redo(): void {
    if (!this.game.peek().canRedo()) return;
    this.game.peek().redo();
    this.#save();
  }

  /** Records that the player has had help. */
  assist(): void {
    if (this.#markAssisted()) this.#save();
  }

  /** The clock stops while the game is out of sight. */
  attend(isAttended: boolean): void {
    if (!isAttended) this.#saveTime();
    this.#isAttended = isAttended;
    this.#runClock();
  }

  #markAssisted(): boolean {
    const { preferences, notices } = this.#services;
    if (!this.#autosave || this.#session.header.assisted) return false;
    this.#session.annotate({ assisted: true });
    if (!preferences.get('told/assisted')) notices.show({ text: () => say('notice.assisted') });
    preferences.set('told/assisted', true);
    return true;
  }

  async #load(kind: Kind, id: string | null): Promise<void> {
    this.#saveTime();
    const thisSwitch = ++this.#switches;
    this.#loadsUnderWay++;
    const found = id === null ? null : await this.#services.savedGames.read(id);
    this.#loadsUnderWay--;
    if (thisSwitch === this.#switches)
      this.#seat(found ? gameOf(found.game.session) : newGame(kind), found?.game, found?.revision);
    for (const news of this.#heldNews.splice(0)) this.#hear(news);
  }

  #seat(game: SlidingGame, saved?: SavedGame, revision: string | null = null): void {
    if (saved?.notes.id !== this.notes.peek()?.id) this.#saveTime();
    this.#switches++;
    this.#origin = OWN;
    this.#autosave = saved ? this.#autosaveOf(saved, revision) : null;
    this.#present(game, saved?.notes ?? null);
  }

  #present(game: SlidingGame, notes: Notes | null): void {
    batch(() => {
      this.game.value = game;
      this.notes.value = notes;
      this.clock.set(notes?.elapsed ?? 0);
      this.#runClock();
      this.#services.savedGames.publish();
    });
  }

  #autosaveOf(saved: SavedGame, revision: string | null): Autosave {
    const autosave: Autosave = new Autosave(this.#services.savedGames, saved, revision, {
      onOvertaken: (latest) => {
        if (autosave !== this.#autosave) return;
        if (!latest) this.#autosave = null;
        this.#present(latest ? gameOf(latest.session) : newGame(this.kind), latest?.notes ?? null);
      },
      onForked: () => {
        this.#services.notices.show({ text: () => say('notice.forked') });
        if (autosave !== this.#autosave) return;
        this.notes.value = autosave.saved.notes;
        this.#occupySlot();
      },
    });
    return autosave;
  }

  #runClock(): void {
    this.clock.run(this.#isAttended && this.#session.length > 0 && this.#session.canMove);
  }

  /** Thinking time counts in a race, so it is saved even when no move follows. */
  #saveTime(): void {
    if (!this.clock.isRunning || !traitsOf(this.kind).isTimed || !this.#autosave) return;
    const { saved } = this.#autosave;
    saved.notes = { ...saved.notes, elapsed: this.clock.ms };
    this.#autosave.save(saved.session.length);
  }

  #save(keptMoves: number = this.#session.length): void {
    if (!this.#autosave) return;
    this.#runClock();
    const { saved } = this.#autosave;
    const elapsed = this.clock.ms;
    const peaks = raisePeaks(saved.notes.peaks, saved.session, elapsed);
    saved.notes = { ...saved.notes, elapsed, updatedAt: Date.now(), peaks };
    this.notes.value = saved.notes;
    this.#autosave.save(keptMoves);
    this.#occupySlot();
  }

  /** Makes this the game that a reload resumes. */
  #occupySlot(): void {
    const { currentGames, savedGames } = this.#services;
    const id = this.notes.peek()?.id ?? null;
    const displaced = currentGames.get('current', this.kind);
    currentGames.choose(this.kind);
    if (displaced === id) return;
    currentGames.set('current', this.kind, id);
    // A game without a move is not worth offering back, and must not push out one that is.
    if (displaced && savedGames.summaries?.get(displaced)?.length !== 0)
      currentGames.set('previous', this.kind, displaced);
  }

  #tellOfSwitch(from: string | null): void {
    const to = this.notes.peek()?.id ?? null;
    this.#services.otherTabs.tell({ about: 'slot', slot: slotOf(this.kind), from, to });
  }

  #hear(news: News): void {
    if (this.#loadsUnderWay > 0) {
      this.#heldNews.push(news);
      return;
    }
    const id = this.notes.peek()?.id ?? null;
    if (news.about === 'everything' || (news.about === 'game' && news.id === id)) this.#autosave?.catchUp();
    if (news.about === 'slot' && news.slot === slotOf(this.kind) && news.from === id) {
      void this.#load(this.kind, news.to);
    }
  }
}
