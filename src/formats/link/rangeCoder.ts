// A range coder that writes letters and digits alone, which no chat or mail program trims or restyles.
// It is part of the link format (docs/formats.md).

import { inputError } from '../../engine/inputError.ts';

export const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

const BASE = DIGITS.length;
const WINDOW_DIGITS = 8;
const TOP = BASE ** WINDOW_DIGITS;
const BOTTOM = TOP / BASE;
/** A whole number up to 2⁵³ − 1 has from 0 to 53 bits. */
const BIT_LENGTHS = 54;
const TALLY_STEP = 4;

/** The weights of a choice that learns: each option grows likelier, and so shorter, as it is taken. */
export type Tally = number[];

export function newTally(options: number): Tally {
  return new Array<number>(options).fill(1);
}

function sum(weights: readonly number[]): number {
  return weights.reduce((total, weight) => total + weight, 0);
}

export class RangeWriter {
  readonly #digits: number[] = [];
  #low = 0;
  #range = TOP;

  get length(): number {
    return this.#digits.length;
  }

  /** One of `options` equally likely values, from 0. */
  choice(value: number, options: number): void {
    this.#narrow(value, 1, options);
  }

  flag(isSet: boolean): void {
    this.choice(Number(isSet), 2);
  }

  tallied(value: number, tally: Tally): void {
    const weight = tally[value] as number;
    this.#narrow(sum(tally.slice(0, value)), weight, sum(tally));
    tally[value] = weight + TALLY_STEP;
  }

  number(value: number): void {
    const bits = value === 0 ? '' : value.toString(2);
    this.choice(bits.length, BIT_LENGTHS);
    for (const bit of bits.slice(1)) this.flag(bit === '1');
  }

  /** Ends with one digit that, followed by zeros, lies within the range. */
  finish(): string {
    this.#raise((BOTTOM - (this.#low % BOTTOM)) % BOTTOM);
    return [...this.#digits, this.#low / BOTTOM].map((digit) => DIGITS[digit]).join('');
  }

  #narrow(start: number, weight: number, total: number): void {
    const unit = Math.floor(this.#range / total);
    this.#raise(unit * start);
    for (this.#range = unit * weight; this.#range < BOTTOM; this.#range *= BASE) {
      this.#digits.push(Math.floor(this.#low / BOTTOM));
      this.#low = (this.#low % BOTTOM) * BASE;
    }
  }

  #raise(amount: number): void {
    this.#low += amount;
    if (this.#low < TOP) return;
    this.#low -= TOP;
    let index = this.#digits.length - 1;
    while (this.#digits[index] === BASE - 1) this.#digits[index--] = 0;
    this.#digits[index] = (this.#digits[index] as number) + 1;
  }
}

export class RangeReader {
  readonly #text: string;
  #position = 0;
  #code = 0;
  #range = TOP;

  constructor(text: string) {
    this.#text = text + '0'.repeat(WINDOW_DIGITS - 1);
    while (this.#position < WINDOW_DIGITS) this.#shift();
  }

  choice(options: number): number {
    const value = this.#point(options);
    this.#narrow(value, 1, options);
    return value;
  }

  flag(): boolean {
    return this.choice(2) === 1;
  }

  tallied(tally: Tally): number {
    const total = sum(tally);
    const point = this.#point(total);
    let [value, start] = [0, 0];
    while (start + (tally[value] as number) <= point) start += tally[value++] as number;
    const weight = tally[value] as number;
    this.#narrow(start, weight, total);
    tally[value] = weight + TALLY_STEP;
    return value;
  }

  number(): number {
    const length = this.choice(BIT_LENGTHS);
    let value = Math.min(length, 1);
    for (let bit = 1; bit < length; bit++) value = value * 2 + this.choice(2);
    return value;
  }

  finish(): void {
    if (this.#position < this.#text.length)
      throw inputError('damaged', 'expected the end, found more characters');
  }

  #point(total: number): number {
    const point = Math.floor(this.#code / Math.floor(this.#range / total));
    if (point >= total) throw inputError('damaged', 'expected a game, found characters that spell none');
    return point;
  }

  #narrow(start: number, weight: number, total: number): void {
    const unit = Math.floor(this.#range / total);
    this.#code -= unit * start;
    for (this.#range = unit * weight; this.#range < BOTTOM; this.#range *= BASE) this.#shift();
  }

  #shift(): void {
    const sign = this.#text[this.#position++];
    if (sign === undefined) throw inputError('damaged', 'expected more characters, found it cut short');
    this.#code = this.#code * BASE + DIGITS.indexOf(sign);
  }
}
