/** Whether `location.hash` claims to hold a game, of any version, whole or damaged. */
export function isGameFragment(hash: string): boolean {
  return /^#g\d/.test(hash);
}
