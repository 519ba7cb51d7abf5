function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] as number;
}

/** The median, and the range of the middle half. */
function withSpread(values: readonly number[]): string {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(values, share).toFixed(1));
  return `${middle} ms (${low} to ${high})`;
}

export interface Comparison {
  readonly name: string;
  readonly rounds: number;
  /** The most that the first may be, as a multiple of the second. */
  readonly target?: number;
}

/** Measures two things by turns, so that a busy machine slows both alike. */
export async function byTurns<T>(
  rounds: number,
  first: () => Promise<T>,
  second: () => Promise<T>,
): Promise<[T[], T[]]> {
  const firsts: T[] = [];
  const seconds: T[] = [];
  for (let round = 0; round < rounds; round++) {
    firsts.push(await first());
    seconds.push(await second());
  }
  return [firsts, seconds];
}

export function printMedians(
  { name, target }: Omit<Comparison, 'rounds'>,
  firsts: readonly number[],
  seconds: readonly number[],
): void {
  const ratio = quantile(firsts, 0.5) / quantile(seconds, 0.5);
  const figures = `${withSpread(firsts)} against ${withSpread(seconds)}`;
  const verdict = target === undefined ? '' : ` (target ${target}×${ratio > target ? ', missed' : ''})`;
  console.log(`${name}: ${figures}, ${ratio.toFixed(2)}×${verdict}`);
}

export async function compare(
  comparison: Comparison,
  first: () => Promise<number>,
  second: () => Promise<number>,
): Promise<void> {
  printMedians(comparison, ...(await byTurns(comparison.rounds, first, second)));
}
