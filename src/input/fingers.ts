import type { Direction } from '../board/direction.ts';
import type { Position } from '../engine/events.ts';
import { recogniseSwipe, type Sample } from './swipes.ts';

/** A finger that stays this long, while another comes and goes, is resting. */
export const REST_MS = 500;
/** Fingers that land this close in time, and go the same way, make one swipe. */
const TOGETHER_MS = 30;

/** What fingers play on. A `moment` is the time stamp of an input event. */
export interface Playing {
  /** The way that a tap would slide this tile now. */
  wayOf(tile: Position): Direction | undefined;
  /** The move that an arrow on the board advises. A swipe that way makes that move, wherever it began. */
  advised(): Direction | undefined;
  tap(tile: Position, moment: number): void;
  swipe(direction: Direction, moment: number): void;
}

interface Finger {
  readonly tile: Position | undefined;
  readonly landedAt: number;
  readonly follow: (sample: Sample) => Direction | undefined;
  swiped?: Direction;
  /** Whether a finger that landed later has swiped or lifted. */
  isOvertaken?: boolean;
  tappedAt?: number;
}

/** Follows each finger, pen or pressed mouse by itself, and makes one move of each at most. */
export class Fingers {
  readonly #playing: Playing;
  readonly #down = new Map<number, Finger>();
  /** The fingers on tiles that may still tap, in the order that they landed. */
  readonly #tappers = new Set<Finger>();

  constructor(playing: Playing) {
    this.#playing = playing;
  }

  get isSwiping(): boolean {
    return [...this.#down.values()].some(({ swiped }) => swiped);
  }

  land(sample: Sample, tile?: Position): void {
    this.cancel(sample);
    const finger: Finger = { tile, landedAt: sample.timeStamp, follow: recogniseSwipe(sample) };
    this.#down.set(sample.pointerId, finger);
    if (tile) this.#tappers.add(finger);
  }

  move(sample: Sample): void {
    const finger = this.#down.get(sample.pointerId);
    const direction = finger && !finger.swiped && finger.follow(sample);
    if (!direction) return;
    const { tile, landedAt } = finger;
    const isEcho = [...this.#down.values()].some(
      (other) => other.swiped === direction && Math.abs(other.landedAt - landedAt) < TOGETHER_MS,
    );
    finger.swiped = direction;
    this.#overtake(finger);
    this.#tappers.delete(finger);
    this.#playTaps(Infinity);
    if (isEcho) return;
    const dragsTile =
      tile && this.#playing.wayOf(tile) === direction && this.#playing.advised() !== direction;
    if (dragsTile) this.#playing.tap(tile, sample.timeStamp);
    else this.#playing.swipe(direction, sample.timeStamp);
  }

  /** Tells whether the finger has been dealt with, so that the browser's click must not count too. */
  lift(sample: Sample): boolean {
    // A flick can be over before any move is reported.
    this.move(sample);
    const finger = this.#down.get(sample.pointerId);
    if (!finger) return false;
    if (!finger.isOvertaken || sample.timeStamp - finger.landedAt < REST_MS)
      finger.tappedAt = sample.timeStamp;
    this.#overtake(finger);
    this.cancel(sample);
    return Boolean(finger.tile ?? finger.swiped);
  }

  cancel({ pointerId, timeStamp }: Sample): void {
    const finger = this.#down.get(pointerId);
    if (!finger) return;
    this.#down.delete(pointerId);
    if (finger.tappedAt === undefined) this.#tappers.delete(finger);
    this.#playTaps(timeStamp);
  }

  #overtake(finger: Finger): void {
    for (const earlier of this.#down.values()) {
      if (earlier === finger) return;
      earlier.isOvertaken = true;
    }
  }

  /** A tap waits for an earlier finger on a tile that can slide, until that one lifts or turns out to rest. */
  #playTaps(now: number): void {
    for (const finger of this.#tappers) {
      const tile = finger.tile as Position;
      const restsAt = finger.landedAt + REST_MS;
      if (finger.tappedAt !== undefined) {
        this.#tappers.delete(finger);
        this.#playing.tap(tile, finger.tappedAt);
      } else if (now < restsAt && this.#playing.wayOf(tile)) {
        setTimeout(() => this.#playTaps(restsAt), restsAt - now);
        return;
      }
    }
  }
}
