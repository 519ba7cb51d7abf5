/** In ten seconds WebKit allows 100 calls to the history and Chromium 200. These make 80 at most. */
const AT_ONCE = 40;
export const RATION_MS = 250;

let spentUntil = 0;

/** Makes a call to the browser's history, or gives `false` if it has to wait for `RATION_MS`. */
export function callHistory(call: () => void): boolean {
  const now = performance.now();
  if (spentUntil - now > (AT_ONCE - 1) * RATION_MS) return false;
  spentUntil = Math.max(spentUntil, now) + RATION_MS;
  try {
    call();
  } catch (error) {
    // A browser may still refuse. WebKit then throws and Chromium does nothing, so callers look at the result.
    console.warn(error);
  }
  return true;
}
