import { type Kind, traitsOf } from '../app/gameTraits.ts';

/** The digits in groups of three. `Intl` is not used because its first call slows the start. */
export function digitGroups(value: number): string[] {
  return String(Math.round(value)).split(/(?=(?:\d{3})+$)/);
}

export function formatNumber(value: number): string {
  return digitGroups(value).join(',');
}

export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `1:05`, or `2:01:05` from an hour on. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (part: number): string => String(part % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function kindName({ game, size }: Kind): string {
  return `${traitsOf(game).title} ${size}×${size}`;
}

export function scoreText({ game }: Kind, score: number): string {
  return counted(score, traitsOf(game).isRace ? 'move' : 'point');
}
