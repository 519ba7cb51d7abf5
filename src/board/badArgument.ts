/** An error with the same fields as those of the engine, which lies above this folder. */
export function badArgument(message: string): RangeError {
  return Object.assign(new RangeError(message), { code: 'bad-argument', facts: {} });
}
