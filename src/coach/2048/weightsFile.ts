import { Network, WEIGHT_COUNT } from './network.ts';

/*
 * The weights file is gzip. Inside are the signature, the unit as two bytes (low first), the low byte
 * of every weight and then the high byte of every weight: planes compress better than pairs. Signs
 * are folded into the lowest bit, so that small weights of either sign have a high byte of 0.
 */
const SIGNATURE = new TextEncoder().encode('tileslide-2048-1');
const UNIT_AT = SIGNATURE.length;
const LOW_AT = UNIT_AT + 2;
const HIGH_AT = LOW_AT + WEIGHT_COUNT;
const LENGTH = HIGH_AT + WEIGHT_COUNT;

/** What the file holds before it is compressed. The weights must fit 16 bits. */
export function packNetwork({ weights, unit }: Network): Uint8Array {
  const bytes = new Uint8Array(LENGTH);
  bytes.set(SIGNATURE);
  new DataView(bytes.buffer).setUint16(UNIT_AT, unit, true);
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const weight = weights[index] as number;
    const folded = (weight << 1) ^ (weight >> 31);
    bytes[LOW_AT + index] = folded;
    bytes[HIGH_AT + index] = folded >>> 8;
  }
  return bytes;
}

/** Reads the bytes of the weights file, and rejects if they are damaged or are something else. */
export async function decodeNetwork(file: Uint8Array | ArrayBuffer): Promise<Network> {
  const bytes = await inflate(new Uint8Array(file));
  if (bytes.length !== LENGTH || SIGNATURE.some((byte, index) => bytes[index] !== byte)) {
    throw new Error("expected the 2048 coach's weights file, found other data or another version");
  }
  const weights = new Int16Array(WEIGHT_COUNT);
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const folded = (bytes[LOW_AT + index] as number) | ((bytes[HIGH_AT + index] as number) << 8);
    weights[index] = (folded >>> 1) ^ -(folded & 1);
  }
  return new Network(weights, new DataView(bytes.buffer).getUint16(UNIT_AT, true));
}

async function inflate(file: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  try {
    const stream = new Blob([file]).stream().pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch (cause) {
    throw new Error("expected the 2048 coach's weights file, found damaged data or another kind of file", {
      cause,
    });
  }
}
