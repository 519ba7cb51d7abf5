// Makes sure that the browser tests have a Chromium, or fails: they are never skipped.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './browser/chromium.ts';

const isRoot = process.getuid?.() === 0;
// Ubuntu's package is only a pointer to a snap.
const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

const WAYS = [
  ...(isRoot && isDebian
    ? [
        'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium chromium-headless-shell',
      ]
    : []),
  `playwright install --no-shell ${isRoot ? '--with-deps ' : ''}chromium`,
];

for (const command of WAYS) {
  if (findChromium()) break;
  console.error(`Installing Chromium for the browser tests: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
if (!findChromium()) {
  console.error(
    'Could not install Chromium. Install it yourself, then put it on PATH or name it in CHROME_PATH.',
  );
  process.exitCode = 1;
}
