/** Drops the nulls and merges equal neighbours once, from the front. The result is not padded. */
export function moveAndMergeEqual<T>(values: readonly (T | null)[], merge: (value: T) => T): T[] {
  const present = values.filter((value) => value !== null);
  const result: T[] = [];
  for (let index = 0; index < present.length; index++) {
    const value = present[index] as T;
    const merges = index + 1 < present.length && value === present[index + 1];
    result.push(merges ? merge(value) : value);
    if (merges) index++;
  }
  return result;
}
