import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { decodeNetwork, packNetwork } from '../../src/coach/2048/weightsFile.ts';
import { WEIGHTS_URL } from '../../src/modules/weights.ts';
import { roundForShipping } from './rounding.ts';
import { drill, type Run, train } from './train.ts';

const { values } = parseArgs({
  options: {
    games: { type: 'string' },
    seed: { type: 'string' },
    drill: { type: 'string' },
    out: { type: 'string', default: fileURLToPath(WEIGHTS_URL) },
  },
});
if (![values.games, values.seed].every((text = '') => /^[1-9]\d*$/.test(text))) {
  console.error(
    'usage: npm run train -- --games N --seed N [--drill FILE] [--out FILE], with whole numbers from 1',
  );
  process.exit(2);
}

const run: Run = {
  games: Number(values.games),
  seed: Number(values.seed),
  report: ({ games, moves, meanScore }) =>
    console.error(`${games} games, ${moves} moves, mean score ${Math.round(meanScore)}`),
};
const network = values.drill ? drill(await decodeNetwork(readFileSync(values.drill)), run) : train(run);
const file = gzipSync(packNetwork(roundForShipping(network)), { level: 9 });
writeFileSync(values.out, file);
console.log(`wrote ${file.length} bytes to ${values.out}`);
