import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { calendarDate } from '../../app/calendar.ts';
import { usePage } from './context.tsx';

/** The date, which turns at midnight and when the app wakes. */
export function useToday(): string {
  const isVisible = usePage().isVisible.value;
  const today = useSignal(calendarDate());
  useEffect(() => {
    today.value = calendarDate();
    const midnight = new Date().setHours(24, 0, 0, 0);
    const timer = setTimeout(() => (today.value = calendarDate()), midnight - Date.now() + 1);
    return () => clearTimeout(timer);
  }, [today, today.value, isVisible]);
  return today.value;
}
