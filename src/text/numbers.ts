import { i18n } from './firstWords.ts';

/** The digits in groups of three, without `Intl`, whose first call would slow the start. */
export function digitGroups(value: number): string[] {
  return String(Math.round(value)).split(/(?=(?:\d{3})+$)/);
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return i18n.number(value, options);
}

export function formatShare(share: number): string {
  return formatNumber(share, { style: 'percent' });
}

/** `1:05`, or `2:01:05` from an hour on. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (part: number): string => String(part % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}
