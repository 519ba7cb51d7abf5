// Dates are `YYYY-MM-DD`, so they compare as text.

/** The date on the player's own calendar. */
export function calendarDate(moment: Date = new Date()): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
}

export function addDays(date: string, days: number): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() + days);
  return day.toISOString().slice(0, 10);
}
