import { afterEach, expect, it, vi } from 'vitest';
import { hasHaptics, isInstalled, losesStorageWhenUnused } from '../../../src/ui/device/platform.ts';
import { saveFile } from '../../../src/ui/device/saveFile.ts';

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const BLINK = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)';
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) ${WEBKIT}`;
const vibrate = () => true;

function pretend(navigator) {
  vi.stubGlobal('navigator', { maxTouchPoints: 0, ...navigator });
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
}

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['Safari on an iPhone', { userAgent: `${IPHONE} Safari/604.1` }, ['forgets']],
  ['Chrome on an iPhone', { userAgent: `${IPHONE} CriOS/140.0 Safari/604.1` }, ['forgets']],
  ['the app on an iPhone', { userAgent: IPHONE, standalone: true }, ['installed']],
  ['a browser on an iPad', { userAgent: `${MAC} ${WEBKIT}`, maxTouchPoints: 5 }, ['forgets']],
  ['Safari on a Mac', { userAgent: `${MAC} ${WEBKIT} Version/18.0 Safari/605.1.15` }, ['forgets']],
  ['Chrome on a Mac', { userAgent: `${MAC} ${BLINK} Safari/537.36`, vibrate }, []],
  [
    'Chrome on Android',
    { userAgent: `(Linux; Android 10; K) ${BLINK} Safari/537.36`, vibrate },
    ['vibrates'],
  ],
  ['Chrome on Linux', { userAgent: `(X11; Linux x86_64) ${BLINK}`, vibrate }, []],
  [
    'Android asking for desktop sites',
    { userAgent: `(X11; Linux x86_64) ${BLINK}`, vibrate, maxTouchPoints: 5 },
    ['vibrates'],
  ],
  ['Firefox on Android', { userAgent: '(Android 14; Mobile; rv:128.0) Firefox/128.0', vibrate }, []],
])('knows %s', (_, navigator, traits) => {
  pretend(navigator);
  const found = { installed: isInstalled(), forgets: losesStorageWhenUnused(), vibrates: hasHaptics() };
  expect(Object.keys(found).filter((trait) => found[trait])).toEqual(traits);
});

it.each([
  ['saved', async () => {}],
  ['cancelled', () => Promise.reject(new DOMException('', 'AbortError'))],
  ['refused', () => Promise.reject(new DOMException('', 'NotAllowedError'))],
  ['refused', undefined],
])('tells when the share sheet has %s a file', async (outcome, share) => {
  pretend({ userAgent: IPHONE, standalone: true, share });
  expect(await saveFile('backup', 'json', '{}')).toBe(outcome);
});
