import { speaker } from './firstWords.ts';

const MONDAY = 1;

export function formatMoment(ms: number): string {
  return speaker().date(new Date(ms), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatShortDate(ms: number): string {
  return speaker().date(new Date(ms), { day: 'numeric', month: 'short' });
}

/** A calendar date, `YYYY-MM-DD`. The daily game's months are Gregorian for everyone. */
export function formatDay(date: string, options: Intl.DateTimeFormatOptions): string {
  return speaker().date(new Date(date), { ...options, timeZone: 'UTC', calendar: 'gregory' });
}

/** 0 for Sunday, as `Date` counts. Firefox does not tell, and gets Monday. */
export function firstDayOfWeek(): number {
  type WeekInfo = { readonly firstDay: number };
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
    [speaker().locales ?? 'en'].flat()[0] as string,
  );
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY) % 7;
}
