import { Network, WEIGHT_COUNT } from './network.ts';
import { SmallNetwork, type Subject } from './smallNetwork.ts';

/*
 * A weights file is gzip. Inside are the signature, the unit as two bytes (low first), the low byte
 * of every weight and then the high byte of every weight: planes compress better than pairs. Signs
 * are folded into the lowest bit, so that small weights of either sign have a high byte of 0.
 */
const BIG_SIGNATURE = 'tileslide-2048-1';
const UNIT_BYTES = 2;

type Contents = Pick<Network, 'weights' | 'unit'>;

/** What the file holds before it is compressed. The weights must fit 16 bits. */
export function packNetwork(network: Network | SmallNetwork): Uint8Array {
  const { weights, unit } = network;
  const signature = network instanceof Network ? BIG_SIGNATURE : network.subject.signature;
  const lowAt = signature.length + UNIT_BYTES;
  const bytes = new Uint8Array(lowAt + 2 * weights.length);
  bytes.set(new TextEncoder().encode(signature));
  new DataView(bytes.buffer).setUint16(signature.length, unit, true);
  for (let index = 0; index < weights.length; index++) {
    const weight = weights[index] as number;
    const folded = (weight << 1) ^ (weight >> 31);
    bytes[lowAt + index] = folded;
    bytes[lowAt + weights.length + index] = folded >>> 8;
  }
  return bytes;
}

/** Reads the bytes of the big network's file, and rejects if they are damaged or are something else. */
export async function decodeNetwork(file: Uint8Array): Promise<Network> {
  const { weights, unit } = unpack(await inflate(file), BIG_SIGNATURE, WEIGHT_COUNT);
  return new Network(weights, unit);
}

/** The same for a small judge. */
export async function decodeSmallNetwork(file: Uint8Array, subject: Subject): Promise<SmallNetwork> {
  const { weights, unit } = unpack(await inflate(file), subject.signature, subject.weightCount);
  return new SmallNetwork(subject, weights, unit);
}

function unpack(bytes: Uint8Array, signature: string, count: number): Contents {
  const lowAt = signature.length + UNIT_BYTES;
  const head = new TextDecoder().decode(bytes.subarray(0, signature.length));
  if (bytes.length !== lowAt + 2 * count || head !== signature) {
    throw new Error("expected the 2048 coach's weights file, found other data or another version");
  }
  const weights = new Int16Array(count);
  for (let index = 0; index < count; index++) {
    const folded = (bytes[lowAt + index] as number) | ((bytes[lowAt + count + index] as number) << 8);
    weights[index] = (folded >>> 1) ^ -(folded & 1);
  }
  return { weights, unit: new DataView(bytes.buffer).getUint16(signature.length, true) };
}

async function inflate(file: Uint8Array): Promise<Uint8Array> {
  try {
    const stream = new Blob([new Uint8Array(file)]).stream().pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch (cause) {
    throw new Error("expected the 2048 coach's weights file, found damaged data or another kind of file", {
      cause,
    });
  }
}
