/** Processor time so far, which other work on the machine disturbs less than it does the clock. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function timed<Result>(work: () => Result): [result: Result, ms: number] {
  const start = cpuMs();
  const result = work();
  return [result, cpuMs() - start];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function figure(value: number, digits = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** The mean, with its standard error where there is more than one value. */
export function meanWithError(values: readonly number[], digits = 0): string {
  const centre = mean(values);
  if (values.length < 2) return figure(centre, digits);
  const variance = sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
  return `${figure(centre, digits)} ± ${figure(Math.sqrt(variance / values.length), digits)}`;
}

export function share<T>(items: readonly T[], holds: (item: T) => boolean): string {
  if (items.length === 0) return 'none to count';
  return `${figure((100 * items.filter(holds).length) / items.length, 1)}% of ${figure(items.length)}`;
}
