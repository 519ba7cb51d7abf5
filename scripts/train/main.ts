import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { packNetwork } from '../../src/coach/2048/weightsFile.ts';
import { WEIGHTS_URL } from '../../src/modules/weights.ts';
import { roundForShipping } from './rounding.ts';
import { train } from './train.ts';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '88000' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: fileURLToPath(WEIGHTS_URL) },
  },
});
if (![values.games, values.seed].every((text) => /^[1-9]\d*$/.test(text))) {
  console.error('usage: npm run train -- [--games N] [--seed N] [--out FILE], with whole numbers from 1');
  process.exit(2);
}

const network = train(Number(values.games), Number(values.seed), ({ games, moves, meanScore }) =>
  console.error(`${games} games, ${moves} moves, mean score ${Math.round(meanScore)}`),
);
const file = gzipSync(packNetwork(roundForShipping(network)), { level: 9 });
writeFileSync(values.out, file);
console.log(`wrote ${file.length} bytes to ${values.out}`);
