import { badArgument } from './badArgument.ts';

/** The whole numbers from `from` to `to`, both included; descending when `from > to`. */
export function range(from: number, to: number): number[] {
  if (!Number.isInteger(from) || !Number.isInteger(to)) {
    throw badArgument(`A range needs whole numbers, found ${from} and ${to}`);
  }
  const step = from > to ? -1 : 1;
  const numbers: number[] = [];
  for (let value = from; value !== to + step; value += step) numbers.push(value);
  return numbers;
}
