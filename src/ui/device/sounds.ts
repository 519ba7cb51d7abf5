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

let audio: AudioContext | undefined;
let sounding = 0;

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

function playNote(context: AudioContext, { step, volume, seconds, delay = 0 }: Note): void {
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
  sounding++;
  // A running context keeps the audio hardware awake.
  tone.onended = () => --sounding === 0 && context.suspend();
}

export function playSound(cue: Cue): void {
  for (const note of notesOf(cue)) {
    audio ??= new AudioContext();
    void audio.resume();
    playNote(audio, note);
  }
}
