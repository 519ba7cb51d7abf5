/** Whether two pieces of plain data say the same, in whatever order they were put together. */
export function haveSameFacts(one: unknown, other: unknown): boolean {
  const sorted = (_name: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.entries(value)
          .filter(([, part]) => part !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}
