/** The entries that were set after `before` was taken. They are newer than any read that began then. */
export function changesSince<Value>(
  before: ReadonlyMap<string, Value>,
  now: ReadonlyMap<string, Value>,
): [string, Value][] {
  return [...now].filter(([key, value]) => before.get(key) !== value);
}
