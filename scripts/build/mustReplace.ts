/** Replaces a pattern, and stops the build if it is not there. */
export function mustReplace(text: string, pattern: string | RegExp, replacement: string): string {
  const replaced = text.replace(pattern, () => replacement);
  if (replaced === text) throw new Error(`expected to replace ${pattern}, found no such text`);
  return replaced;
}
