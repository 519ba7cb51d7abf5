import type { GameEvent, Position } from '../engine/events.ts';

export type Way = 'forward' | 'backward';

/** One sprite's part in a turn. Times are in milliseconds at normal speed. */
export interface Track {
  readonly effect: 'slide' | 'pop' | 'grow' | 'shrink';
  readonly value: number;
  readonly from: Position;
  readonly to: Position;
  /** The sprite is unseen until then. */
  readonly delay: number;
  readonly duration: number;
  /** Whether the sprite is a tile of the new board, or gone once its track ends. */
  readonly stays: boolean;
}

const SLIDE_MS = 100;
const POP_MS = 100;
const GROW_MS = 110;
const SHRINK_MS = 70;
/** A slide that eases out has all but arrived by now. */
const ARRIVAL_MS = 75;

function slide(value: number, from: Position, to: Position, stays: boolean): Track {
  return { effect: 'slide', value, from, to, delay: 0, duration: SLIDE_MS, stays };
}

function inPlace(
  effect: Track['effect'],
  value: number,
  at: Position,
  delay: number,
  duration: number,
): Track {
  return { effect, value, from: at, to: at, delay, duration, stays: effect !== 'shrink' };
}

function forward(event: GameEvent, spawnDelay: number): Track[] {
  switch (event.type) {
    case 'spawn':
      return [inPlace('grow', event.value, event.at, spawnDelay, GROW_MS)];
    case 'move':
      return [slide(event.value, event.from, event.to, true)];
    case 'merge':
      return [
        ...event.from.map((from) => slide(event.value / 2, from, event.to, false)),
        inPlace('pop', event.value, event.to, ARRIVAL_MS, POP_MS),
      ];
  }
}

function backward(event: GameEvent): Track[] {
  switch (event.type) {
    case 'spawn':
      return [inPlace('shrink', event.value, event.at, 0, SHRINK_MS)];
    case 'move':
      return [slide(event.value, event.to, event.from, true)];
    case 'merge':
      return event.from.map((from) => slide(event.value / 2, event.to, from, true));
  }
}

const LAYERS: readonly Track['effect'][] = ['shrink', 'grow', 'slide', 'pop'];

/** The motion of a turn, or of its undoing, from the bottom layer up. Tiles that rest have no track. */
export function planMotion(events: readonly GameEvent[], way: Way): Track[] {
  const spawnDelay = events.some((event) => event.type !== 'spawn') ? ARRIVAL_MS - 10 : 0;
  return events
    .flatMap((event) => (way === 'forward' ? forward(event, spawnDelay) : backward(event)))
    .sort((a, b) => LAYERS.indexOf(a.effect) - LAYERS.indexOf(b.effect));
}
