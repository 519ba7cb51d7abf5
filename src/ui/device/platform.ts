// What no feature test can tell, so the user agent has to.

/** An iPad calls itself a Mac, but has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

function isSafari(): boolean {
  const { userAgent } = navigator;
  return /Macintosh.*Safari/.test(userAgent) && !/Chrome/.test(userAgent);
}

export function isInstalled(): boolean {
  const { standalone } = navigator as { standalone?: boolean };
  return standalone === true || matchMedia('(display-mode: standalone)').matches;
}

/** iOS has no prompt, so the app explains the steps. */
export function needsInstallHelp(): boolean {
  return isIos() && !isInstalled();
}

/** Safari, and so every browser on iOS, deletes a site's storage after seven days of use without a visit. */
export function losesStorageWhenUnused(): boolean {
  return (isIos() || isSafari()) && !isInstalled();
}

/** Computers and Firefox for Android have `vibrate` too, and there it does nothing. Asked for desktop sites, Android calls itself Linux. */
export function hasHaptics(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isAndroid = /Android/.test(userAgent) || (/Linux/.test(userAgent) && maxTouchPoints > 0);
  return 'vibrate' in navigator && isAndroid && !/Firefox/.test(userAgent);
}
