import { describe, expect, it } from 'vitest';
import { range } from '../../src/board/range.ts';
import { SIZES } from '../../src/engine/header.ts';
import { boardMeasures, labelOf } from '../../src/look/geometry.ts';
import { palette2048 } from '../../src/look/palette2048.ts';
import { paletteFifteen } from '../../src/look/paletteFifteen.ts';
import { PAPERS } from '../../src/look/paper.ts';
import { isDark, THEMES } from '../../src/look/tile.ts';
import { testText } from '../support/files.ts';

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5]
    .map((start) => Number.parseInt(hex.slice(start, start + 2), 16) / 255)
    .map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

describe.each([...THEMES, 'light-contrast'])('in the %s theme', (theme) => {
  const powers = [...range(1, 52)].map((exponent) => palette2048(2 ** exponent, [1, 1], 4, theme));
  const fifteens = SIZES.flatMap((size) =>
    [...range(1, size * size - 1)].flatMap((value) =>
      ['rows', 'fringes'].flatMap((colours) => [
        paletteFifteen(value, [size, size], size, theme, colours),
        paletteFifteen(value, [Math.ceil(value / size), ((value - 1) % size) + 1], size, theme, colours),
      ]),
    ),
  );

  it('every label has a contrast of 4.5 to 1', () => {
    expect([...powers, ...fifteens].filter(({ fill, ink }) => contrast(fill, ink) < 4.5)).toEqual([]);
  });

  it('the tiles to 131072 all differ, and neighbours differ in lightness', () => {
    const fills = powers.slice(0, 17).map(({ fill }) => fill);
    expect(new Set(fills).size).toBe(17);
    expect(fills.slice(1).filter((fill, index) => contrast(fill, fills[index]) < 1.1)).toEqual([]);
  });

  it('tiles get heavier from 8 to 1024, gold stands out, and what follows moves away from the page', () => {
    const lights = powers.map(({ fill }) => luminance(fill));
    const ramp = lights.slice(isDark(theme) ? 2 : 0, 10);
    expect(ramp).toEqual(ramp.toSorted((a, b) => b - a));
    expect(contrast(powers[9].fill, powers[10].fill)).toBeGreaterThan(4.5);
    const inks = powers.slice(11, 15).map(({ fill }) => contrast(fill, PAPERS[theme]));
    expect(inks).toEqual(inks.toSorted((a, b) => a - b));
    expect(inks[0]).toBeGreaterThan(7);
  });

  it.each(SIZES)('on size %i, lightness tells a row from the next, and home from away', (size) => {
    const rows = [...range(1, size)].map((row) => {
      const fillAt = (at) => paletteFifteen((row - 1) * size + 1, at, size, theme).fill;
      return { home: fillAt([row, 1]), away: fillAt([row, 2]) };
    });
    for (const [index, { home, away }] of rows.entries()) {
      expect(contrast(home, away)).toBeGreaterThan(1.25);
      if (index > 0) expect(contrast(away, rows[index - 1].away)).toBeGreaterThan(1.1);
    }
  });

  it("the browser's bars have the page's colour", () => {
    const paper = PAPERS[theme].replace(/^#(.)\1{5}$/, '#$1$1$1');
    expect(testText('../src/ui/styles/themes.css')).toContain(`--paper: ${paper};`);
  });
});

it.each(['contrast', 'light-contrast'])(
  'in %s, labels have 7 to 1, and tiles stand out from the page',
  (theme) => {
    const looks = [...range(1, 15)].flatMap((value) => [
      palette2048(2 ** value, [1, 1], 4, theme),
      paletteFifteen(value, [1, 1], 4, theme),
    ]);
    expect(looks.filter(({ fill, ink }) => contrast(fill, ink) < 7)).toEqual([]);
    expect(looks.filter(({ fill, outline }) => contrast(outline ?? fill, PAPERS[theme]) < 3)).toEqual([]);
  },
);

it.each([
  ['rows', 'aaaa bbbb cccc ddd'],
  ['fringes', 'aaaa abbb abcc abc'],
])('colours by %s group the tiles as %s', (colours, groups) => {
  const fills = [...range(1, 15)].map((value) => paletteFifteen(value, [4, 4], 4, 'light', colours).fill);
  const letters = fills.map((fill) => 'abcd'[[...new Set(fills)].indexOf(fill)]);
  expect(letters.join('')).toBe(groups.replaceAll(' ', ''));
});

it.each([
  [4, 16384, '16384'],
  [4, 131072, '131072'],
  [8, 512, '512'],
  [8, 131072, '131K'],
  [8, 2 ** 30, '1B'],
])('on a 320 px screen, size %i writes %i as %s, at a readable size', (size, value, text) => {
  const tilePx = 300 * boardMeasures(size).tile;
  const label = labelOf(value, tilePx);
  expect(label.text).toBe(text);
  expect(label.scale * tilePx).toBeGreaterThan(9.5);
});
