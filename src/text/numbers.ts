import { speaker } from './firstWords.ts';

/** The digits as the language groups them: Spanish leaves four together. */
export function digitGroups(value: number): string[] {
  // The first call of `Intl` would slow the start.
  if (value < 1000 || speaker().locale === 'en') return String(value).split(/(?=(?:\d{3})+$)/);
  return formatNumber(value).split(/\D+/);
}

export function formatNumber(value: number, decimals: number = 0): string {
  return speaker().number(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function formatShare(share: number): string {
  return speaker().number(share, { style: 'percent' });
}

/** "3 and 4". */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(speaker().locales ?? 'en').format(items);
}

/** `1:05`, or `2:01:05` from an hour on. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (part: number): string => String(part % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}

/** `12.34`, or `1:02.34` from a minute on. Cut, not rounded, as a stopwatch shows it. */
export function formatHundredths(ms: number): string {
  const fraction = formatNumber(Math.floor((ms % 1000) / 10) / 100, 2).slice(1);
  return (ms < 60_000 ? Math.floor(ms / 1000) : formatTime(ms)) + fraction;
}
