import { signal } from '@preact/signals-core';
import { expect, it } from 'vitest';
import { appearanceOf } from '../../src/app/appearance.ts';

function appearanceWith(chosen, { dark = false, moreContrast = false } = {}) {
  const wishes = { dark: signal(dark), moreContrast: signal(moreContrast), reducedMotion: signal(false) };
  const view = signal({ header: { game: 'fifteen', size: 4 } });
  return appearanceOf({ get: (name) => chosen.value[name] }, { view }, wishes);
}

it.each([
  ['system', {}, 'light'],
  ['system', { dark: true }, 'dark'],
  ['system', { moreContrast: true }, 'light-contrast'],
  ['system', { dark: true, moreContrast: true }, 'contrast'],
  ['light', { dark: true }, 'light'],
  ['light', { dark: true, moreContrast: true }, 'light-contrast'],
  ['dark', {}, 'dark'],
  ['contrast', { moreContrast: true }, 'contrast'],
])('the theme %s on a device that asks for %j is %s', (theme, wishes, shown) => {
  expect(appearanceWith(signal({ theme }), wishes).theme.value).toBe(shown);
});

it('tiles are painted afresh for other colours, and not for another setting', () => {
  const chosen = signal({ theme: 'light', colours: 'rows' });
  const { lookOf } = appearanceWith(chosen);
  const byRows = lookOf.value;
  chosen.value = { ...chosen.value, sound: true };
  expect(lookOf.value).toBe(byRows);
  chosen.value = { ...chosen.value, colours: 'fringes' };
  expect(lookOf.value(5, [4, 4])).toEqual(byRows(1, [4, 4]));
  expect(byRows(5, [4, 4])).not.toEqual(byRows(1, [4, 4]));
});
