// No i, l, o or u: a seed may be read aloud or typed from a screenshot.
const LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';
const LENGTH = 12;

export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join('');
}
