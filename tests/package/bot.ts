// Runs the bot of docs/library.md against the packed package, with no network. It needs a build.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { testPath, testText } from '../support/files.ts';

const folder = mkdtempSync(join(tmpdir(), 'tileslide-'));
const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

/** Unpacks the package beside the dependencies that it declares, and no others. */
function install() {
  execSync(`npm pack --ignore-scripts --offline --silent --pack-destination "${folder}"`, {
    cwd: testPath('..'),
  });
  execFileSync('tar', ['-xzf', readdirSync(folder)[0]], { cwd: folder });
  for (const name of Object.keys(JSON.parse(testText('../package.json')).dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(testPath(`../node_modules/${name}`), link, 'junction');
  }
  renameSync(join(folder, 'package'), join(folder, 'node_modules/tileslide'));
}

try {
  install();
  const [, bot] = /## A bot in ten lines[^`]*```js\r?\n(.*?)\r?\n```/s.exec(testText('../docs/library.md'));
  assert.equal(bot.split('\n').length, 10);
  writeFileSync(join(folder, 'bot.mjs'), bot);
  const output = node('bot.mjs');
  const printed = /^Score (\d+), accuracy \d+\.\d%\n(https:\/\/example\.org\/tileslide\/#\S+)\n$/.exec(
    output,
  );
  assert(printed, output);
  writeFileSync(join(folder, 'link.txt'), printed[2]);
  const { score, status } = JSON.parse(
    node('node_modules/tileslide/dist/cli/main.js', 'replay', 'link.txt', '--json'),
  );
  assert.deepEqual({ score, status }, { score: Number(printed[1]), status: 'lose' });
  console.log(`The bot in docs/library.md scored ${score}, and its link opens.`);
} finally {
  rmSync(folder, { recursive: true });
}
