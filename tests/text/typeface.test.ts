import { expect, it } from 'vitest';
import { catalogueOf, hasTypeface, TAGS } from '../../scripts/build/catalogues.ts';

it('the typeface keeps every letter of the languages in Latin script, and of no other', () => {
  const latin = TAGS.filter((tag) => new Intl.Locale(tag).maximize().script === 'Latn');
  expect(TAGS.filter((tag) => hasTypeface(catalogueOf(tag)))).toEqual(latin);
});
