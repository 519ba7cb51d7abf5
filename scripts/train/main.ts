import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { Network } from '../../src/coach/2048/networks/network.ts';
import { decodeNetwork, packNetwork } from '../../src/coach/2048/networks/weightsFile.ts';
import { WEIGHTS_URLS } from '../../src/modules/weights.ts';
import { roundForShipping } from './rounding.ts';
import type { Run } from './run.ts';
import { RECIPES, trainSmallJudge } from './smallJudge.ts';
import { drill, train } from './train.ts';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string' },
    seed: { type: 'string' },
    drill: { type: 'string' },
    out: { type: 'string' },
  },
});
const name = positionals.join(' ') || 'big';
const hasNumbers = [values.games, values.seed].every((text = '') => /^[1-9]\d*$/.test(text));
if (!hasNumbers || !(name === 'big' || (isSmallJudge(name) && !values.drill))) {
  console.error(
    'usage: npm run train -- [safety | 3x3 | --drill FILE] --games N --seed N [--out FILE], with whole numbers from 1',
  );
  process.exit(2);
}

const run: Run = {
  games: Number(values.games),
  seed: Number(values.seed),
  report: ({ games, moves, meanScore }) =>
    console.error(`${games} games, ${moves} moves, mean score ${Math.round(meanScore)}`),
};
const network = name === 'big' ? await trainBig(values.drill) : trainSmallJudge(RECIPES[name], run);
const file = gzipSync(packNetwork(network), { level: 9 });
const out = values.out ?? fileURLToPath(WEIGHTS_URLS[name]);
writeFileSync(out, file);
console.log(`wrote ${file.length} bytes to ${out}`);

function isSmallJudge(text: string): text is keyof typeof RECIPES {
  return Object.hasOwn(RECIPES, text);
}

async function trainBig(drilled: string | undefined): Promise<Network> {
  return roundForShipping(drilled ? drill(await decodeNetwork(readFileSync(drilled)), run) : train(run));
}
