// Installs the locked dependencies unless they are there. Plain JavaScript, since it runs before any tool does.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

/** @param {string} path */
function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

const isComplete = Object.entries(readJson('package-lock.json').packages).every(
  ([path, { version, optional }]) =>
    !path || optional || readJson(`${path}/package.json`)?.version === version,
);

if (!isComplete) {
  // Without scripts, because `prepare` would build, and the caller builds next.
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(install, { cwd: root, shell: true, stdio: 'inherit' }).status ?? 1;
}
