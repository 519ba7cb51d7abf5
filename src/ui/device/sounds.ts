import type { Cue } from '../../app/shownGame.ts';

interface Note {
  /** Steps up a pentatonic scale, so that notes which overlap never clash. */
  readonly step: number;
  readonly volume: number;
  readonly seconds: number;
  readonly delay?: number;
}

const PENTATONIC = [0, 2, 4, 7, 9];
const LOWEST_HZ = 196;
const HIGHEST_STEP = 17;
/** A note any later than this no longer belongs to its move. */
const STALE_MS = 250;
/** The events inside which a browser lets sound start. A swipe moves the tiles before any of them. */
const TAPS = ['touchend', 'click', 'keydown'];

let audio: AudioContext | undefined;
let isUnlocked = false;
let playing = 0;

function notesOf(cue: Cue): Note[] {
  if (cue.kind === 'reset') return [];
  if (cue.kind === 'blocked') return [{ step: 0, volume: 0.05, seconds: 0.06 }];
  if (cue.kind === 'won') {
    return [7, 9, 10, 12].map((step, place) => ({
      step,
      volume: 0.1,
      seconds: 0.45,
      delay: 0.1 * (place + 1),
    }));
  }
  const merged = cue.turn.events.filter(({ type }) => type === 'merge').map(({ value }) => value);
  if (merged.length === 0 || cue.kind === 'undo') return [{ step: 2, volume: 0.04, seconds: 0.06 }];
  return [{ step: Math.min(HIGHEST_STEP, 2 + Math.log2(Math.max(...merged))), volume: 0.09, seconds: 0.18 }];
}

function playNote(context: AudioContext, { step, volume, seconds, delay = 0 }: Note): Promise<unknown> {
  const semitones =
    12 * Math.floor(step / PENTATONIC.length) + (PENTATONIC[step % PENTATONIC.length] as number);
  const tone = new OscillatorNode(context, { frequency: LOWEST_HZ * 2 ** (semitones / 12) });
  const envelope = new GainNode(context, { gain: 0 });
  const start = context.currentTime + delay;
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
  return new Promise((resolve) => (tone.onended = resolve));
}

async function play(notes: readonly Note[]): Promise<void> {
  audio ??= new AudioContext();
  const context = audio;
  const askedAt = performance.now();
  playing++;
  // Notes given to a locked context would all sound at once when it is unlocked.
  isUnlocked = false;
  isUnlocked = await context.resume().then(
    () => true,
    () => false,
  );
  if (isUnlocked && performance.now() - askedAt < STALE_MS) {
    await Promise.all(notes.map((note) => playNote(context, note)));
  }
  // A running context keeps the audio hardware awake.
  if (--playing === 0) await context.suspend();
}

/** Returns what sounds a cue. iOS starts sound only inside a tap, and may lock it again after a call. */
export function startSounds(isOn: () => boolean): (cue: Cue) => void {
  const unlock = (): void => {
    if (isOn() && !isUnlocked) void play([]);
  };
  for (const tap of TAPS) addEventListener(tap, unlock, { capture: true, passive: true });
  return (cue) => {
    const notes = isOn() ? notesOf(cue) : [];
    if (notes.length > 0) void play(notes);
  };
}
