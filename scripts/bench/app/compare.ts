function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;
}

export interface Comparison {
  readonly name: string;
  readonly rounds: number;
  /** The most that the first may be, as a multiple of the second. */
  readonly target?: number;
}

/** Measures two things by turns, so that a busy machine slows both alike, and prints their medians. */
export async function compare(
  { name, rounds, target }: Comparison,
  first: () => Promise<number>,
  second: () => Promise<number>,
): Promise<void> {
  const firsts: number[] = [];
  const seconds: number[] = [];
  for (let round = 0; round < rounds; round++) {
    firsts.push(await first());
    seconds.push(await second());
  }
  const ratio = median(firsts) / median(seconds);
  const figures = `${median(firsts).toFixed(1)} ms against ${median(seconds).toFixed(1)} ms`;
  const verdict = target === undefined ? '' : ` (target ${target}×${ratio > target ? ', missed' : ''})`;
  console.log(`${name}: ${figures}, ${ratio.toFixed(2)}×${verdict}`);
}
