import { batch, type Signal, signal } from '@preact/signals-core';
import type { Move } from '../../engine/events.ts';
import type { Header } from '../../engine/header.ts';
import { MAX_TURNS, type Session } from '../../engine/session.ts';
import { freshSeed } from '../../modules/freshSeed.ts';
import { gameOf, newGame } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { attemptOfDaily } from '../../storage/fact.ts';
import { type Notes, type SavedGame, summaryOf } from '../../storage/savedGame.ts';
import { say } from '../../text/firstWords.ts';
import { isSameKind, type Kind, traitsOf } from '../gameTraits.ts';
import { Autosave } from '../saving/autosave.ts';
import { OFFER_MOVES, slotOf } from '../saving/currentGames.ts';
import type { News } from '../saving/otherTabs.ts';
import { isTriedAgain } from '../saving/result.ts';
import type { Saving } from '../saving/saving.ts';
import { type Choice, withChoice } from './choices.ts';
import { Clock } from './clock.ts';

/** Where a game came from. */
export type Origin = Pick<Notes, 'imported' | 'retry' | 'movesTakenOver' | 'daily'>;

/** The ids of games as they came from a file or link. Those stay as they came: play goes on in a copy. */
export const ORIGINAL_PREFIX = 'imported-';

const OWN: Origin = { imported: false };

/** The game in progress: plays it, times it, and saves every turn. */
export class Play {
  readonly game: Signal<SlidingGame>;
  /** `null` while the game is idle. An idle game is not stored. */
  readonly notes = signal<Notes | null>(null);
  /** The day whose game this is, idle or not. */
  readonly daily = signal<string | undefined>(undefined);
  readonly clock = new Clock();
  readonly #saving: Saving;
  #autosave: Autosave | null = null;
  #origin = OWN;
  #isAttended = true;
  /** Whether the player has acted since the game was opened. Until then its clock waits. */
  #isTakenUp = false;
  #switches = 0;
  #opening: Promise<void> | null = null;

  constructor(saving: Saving) {
    this.#saving = saving;
    this.game = signal(newGame(saving.currentGames.lastKind()));
    // News that comes while a game is being read may be about that game.
    saving.otherTabs.onNews((news) => this.onceOpen(() => this.#hear(news)));
  }

  get kind(): Kind {
    const { game, size } = this.#session.header;
    return { game, size };
  }

  get #session(): Session {
    return this.game.peek().session;
  }

  get #id(): string | null {
    return this.notes.peek()?.id ?? null;
  }

  /** Acts now, or as soon as the game that is being opened is there. */
  onceOpen(act: () => unknown): void {
    if (this.#opening) void this.#opening.then(() => this.onceOpen(act));
    else act();
  }

  /** Goes to a kind's game in progress, or to an idle game if it has none. */
  async switchTo(kind: Kind): Promise<void> {
    this.#saving.currentGames.choose(kind);
    await this.#open(kind, this.#saving.currentGames.get('current', kind));
  }

  /** Sets out an idle game. The one in progress keeps its place until this one starts. */
  prepare(header: Header, origin: Origin = OWN): void {
    const game = newGame(header);
    this.#saving.currentGames.choose(header);
    this.#seat(game);
    this.#origin = origin;
    this.daily.value = origin.daily;
  }

  /** Plays on in a session, as a new game. */
  begin(session: Session, origin: Origin): void {
    const from = this.#id;
    if (!session.header.startedAt) session.annotate({ startedAt: new Date().toISOString() });
    // Its player has seen what comes next.
    if (origin.retry || this.#hasTried(session.header)) session.annotate({ assisted: true });
    const id = freshSeed();
    const attempt = origin.daily ? attemptOfDaily(session.header.game, origin.daily) : id;
    const notes = { ...origin, id, attempt, elapsed: session.ms ?? 0, updatedAt: Date.now() };
    const game = session === this.#session ? this.game.peek() : gameOf(session);
    this.#seat(game, { session, notes });
    this.#takeSlot(true);
    this.#save(0);
    this.#tellOfSwitch(from);
  }

  /** Goes on with a game from the history. */
  async resume(id: string): Promise<void> {
    const from = this.#id;
    if (id === from) return;
    await this.#open(this.kind, id);
    if (this.#id !== id) return;
    const { results } = this.#saving;
    const result = results.of(this.notes.peek() as Notes);
    if (result && this.#session.canMove && isTriedAgain(result, results.all)) this.assist();
    this.#takeSlot(false);
    this.#tellOfSwitch(from);
  }

  start(): void {
    if (this.#session.status !== 'idle') return;
    this.game.peek().start();
    this.begin(this.#session, this.#origin);
  }

  /** The old game stays in the history, and is offered back. */
  restart(): void {
    const from = this.#id;
    this.prepare(this.kind);
    this.#takeSlot(true);
    this.#tellOfSwitch(from);
  }

  /** Tells whether the move was a turn. `moment` is the time stamp of the input that made it. */
  move(move: Move, moment: number = performance.now()): boolean {
    if (this.#session.isAtTurnLimit) {
      this.#saving.notices.show({ text: () => say('notice.turnLimit', { limit: MAX_TURNS }) });
    }
    const { cursor, ms = 0, status } = this.#session;
    // In one batch, or the page would be told of a moved game whose clock still stands.
    return batch(() => {
      if (!this.game.peek().play(move, Math.max(ms, this.clock.msAt(moment)))) return false;
      this.takeUp(moment);
      const { movesTakenOver = 0, choices, beganAt, underWayAt } = this.#autosave?.saved.notes ?? {};
      // A retry may be undone past its start, and what is played from there is its own.
      if (cursor < movesTakenOver) this.#note({ movesTakenOver: cursor });
      if (choices) this.#note({ choices: choices.slice(0, cursor + 1) });
      if (beganAt === undefined) this.#note({ beganAt: this.#nextBeginning() });
      if (!underWayAt && cursor + 1 >= movesTakenOver + OFFER_MOVES) this.#note({ underWayAt: Date.now() });
      this.#save(cursor);
      // Its first move makes it count, and may show it to be a retry.
      if (beganAt === undefined) this.#saving.savedGames.publish();
      if (this.#session.status !== status || !this.#session.canMove) {
        this.#record();
        this.#saving.connection.persist();
      }
      return true;
    });
  }

  undo(): void {
    if (!this.game.peek().canUndo()) return;
    if (this.#session.cursor === this.#session.length) this.#record();
    this.#markAssisted();
    this.game.peek().undo();
    this.takeUp();
    this.#save();
  }

  redo(): void {
    if (!this.game.peek().canRedo()) return;
    this.game.peek().redo();
    this.takeUp();
    this.#save();
  }

  /** Records that the player has had help, and with `choice` that it was on the next move. */
  assist(choice?: Choice): void {
    const isFirst = this.#markAssisted();
    const before = this.#autosave?.saved.notes.choices;
    const choices =
      choice && before !== undefined ? withChoice(before, this.#session.cursor, choice) : before;
    this.#note({ choices });
    if (isFirst || choices !== before) this.#save();
  }

  /** The player is at the game, so its clock runs. */
  takeUp(moment?: number): void {
    this.#isTakenUp = true;
    this.#runClock(moment);
  }

  /** The clock stops while the game is out of sight. */
  attend(isAttended: boolean): void {
    if (!isAttended) {
      this.#saveTime();
      this.#autosave?.secure();
    }
    this.#isAttended = isAttended;
    this.#runClock();
  }

  /** Whether a deal has been tried out from someone else's game. */
  #hasTried(deal: Header): boolean {
    return [...(this.#saving.savedGames.summaries?.values() ?? [])].some(
      ({ imported, retry, header }) =>
        imported && retry && header.seed === deal.seed && isSameKind(header, deal),
    );
  }

  #markAssisted(): boolean {
    if (!this.#autosave || this.#session.header.assisted) return false;
    this.#record();
    this.#session.annotate({ assisted: true });
    this.#note({ choices: '', helpedAt: Date.now() });
    return true;
  }

  /** Now, unless the clock has been put back: the order of beginnings tells retries and solves that were given up. */
  #nextBeginning(): number {
    return this.#saving.results.all.reduce(
      (moment, { beganAt }) => Math.max(moment, beganAt + 1),
      Date.now(),
    );
  }

  #record(): void {
    if (this.#autosave) this.#saving.results.record([summaryOf(this.#autosave.saved)]);
  }

  /** For the next save. */
  #note(notes: Partial<Notes>): void {
    const saved = this.#autosave?.saved;
    if (saved) saved.notes = { ...saved.notes, ...notes };
  }

  #open(kind: Kind, id: string | null): Promise<void> {
    this.#saveTime();
    const thisSwitch = ++this.#switches;
    const opening = Promise.resolve(id === null ? null : this.#saving.savedGames.read(id)).then((found) => {
      if (this.#opening === opening) this.#opening = null;
      if (thisSwitch !== this.#switches) return;
      this.#seat(found ? gameOf(found.game.session) : newGame(kind), found?.game, found?.revision);
    });
    this.#opening = opening;
    return opening;
  }

  #seat(game: SlidingGame, saved?: SavedGame, revision: string | null = null): void {
    if (saved?.notes.id !== this.#id) this.#saveTime();
    this.#switches++;
    this.#origin = OWN;
    this.#autosave = saved ? this.#autosaveOf(saved, revision) : null;
    this.#present(game, saved?.notes ?? null);
  }

  #present(game: SlidingGame, notes: Notes | null): void {
    this.#isTakenUp = false;
    batch(() => {
      this.game.value = game;
      this.notes.value = notes;
      this.daily.value = notes?.daily;
      this.clock.set(notes?.elapsed ?? 0);
      this.#runClock();
      this.#saving.savedGames.publish();
    });
  }

  #autosaveOf(saved: SavedGame, revision: string | null): Autosave {
    const autosave: Autosave = new Autosave(this.#saving.savedGames, saved, revision, {
      onOvertaken: (latest) => {
        if (autosave !== this.#autosave) return;
        if (!latest) this.#autosave = null;
        this.#present(latest ? gameOf(latest.session) : newGame(this.kind), latest?.notes ?? null);
      },
      onForked: () => {
        this.#saving.notices.show({ text: () => say('notice.forked') });
        if (autosave !== this.#autosave) return;
        this.notes.value = autosave.saved.notes;
        this.#takeSlot(false);
      },
    });
    return autosave;
  }

  #runClock(moment?: number): void {
    const { length, canMove, ms } = this.#session;
    // A finished game took as long as its last move says, however long the player has sat over it since.
    if (!canMove) this.clock.set(ms ?? 0);
    else this.clock.run(this.#isAttended && this.#isTakenUp && length > 0, moment);
  }

  /** Thinking time counts in a timed game, so it is saved even when no move follows. */
  #saveTime(): void {
    if (!this.clock.isRunning || !traitsOf(this.kind).isTimed || !this.#autosave) return;
    this.#note({ elapsed: this.clock.msAt() });
    this.#autosave.save(this.#autosave.saved.session.length);
  }

  #save(keptMoves: number = this.#session.length): void {
    if (!this.#autosave) return;
    if (this.#id?.startsWith(ORIGINAL_PREFIX)) {
      const { session, notes } = this.#autosave.saved;
      this.#autosave = this.#autosaveOf({ session, notes: { ...notes, id: freshSeed() } }, null);
      this.#saving.currentGames.rename(this.kind, this.#autosave.saved.notes.id);
    }
    const { saved } = this.#autosave;
    const updatedAt = keptMoves < saved.session.length ? Date.now() : saved.notes.updatedAt;
    this.#note({ elapsed: this.clock.msAt(), updatedAt });
    this.notes.value = saved.notes;
    this.#autosave.save(keptMoves);
    this.#takeSlot(true);
  }

  #takeSlot(isNew: boolean): void {
    this.#saving.currentGames.occupy(this.kind, this.#id, { cursor: this.#session.cursor, isNew });
  }

  #tellOfSwitch(from: string | null): void {
    this.#saving.otherTabs.tell({ about: 'slot', slot: slotOf(this.kind), from, to: this.#id });
  }

  #hear(news: News): void {
    if (news.about === 'everything' || (news.about === 'game' && news.id === this.#id))
      this.#autosave?.catchUp();
    if (news.about === 'slot' && news.slot === slotOf(this.kind) && news.from === this.#id) {
      void this.#open(this.kind, news.to);
    }
  }
}
