import type { Network } from '../coach/2048/networks/network.ts';
import { SCORE_3X3, type SmallJudges, SURVIVAL } from '../coach/2048/networks/smallJudges.ts';
import { decodeNetwork, decodeSmallNetwork } from '../coach/2048/networks/weightsFile.ts';
import { readWeights, WEIGHTS_URLS } from './weights.ts';

/** Gets a file's bytes from somewhere, and gives them to `decode`. */
type WeightsSource = <T>(url: URL, decode: (bytes: Uint8Array) => Promise<T>) => Promise<T>;

const directly: WeightsSource = (url, decode) => readWeights(url).then(decode);

export function loadBigNetwork(source = directly): Promise<Network> {
  return source(WEIGHTS_URLS.big, decodeNetwork);
}

export async function loadSmallJudges(source = directly): Promise<SmallJudges> {
  const [survival, score3x3] = await Promise.all([
    source(WEIGHTS_URLS.safety, (bytes) => decodeSmallNetwork(bytes, SURVIVAL)),
    source(WEIGHTS_URLS['3x3'], (bytes) => decodeSmallNetwork(bytes, SCORE_3X3)),
  ]);
  return { survival, score3x3 };
}
