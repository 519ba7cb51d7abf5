import { expect, it } from 'vitest';
import { formatHundredths, formatNumber, formatTime } from '../../src/text/numbers.ts';

it('writes numbers and times', () => {
  expect([0, 999, 1000, 1234567].map((value) => formatNumber(value))).toEqual([
    '0',
    '999',
    '1,000',
    '1,234,567',
  ]);
  expect([999, 65_000, 3_600_000].map((ms) => formatTime(ms))).toEqual(['0:00', '1:05', '1:00:00']);
  expect([50, 12_349, 59_999, 62_340].map(formatHundredths)).toEqual(['0.05', '12.34', '59.99', '1:02.34']);
});
