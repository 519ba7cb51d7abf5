import LANGUAGES, { type Language } from 'virtual:languages';
import { i18n, locale } from './firstWords.ts';

export { LANGUAGES, type Language };

/** A language of ours, and the form of it by which numbers and dates are written. */
export interface Speech {
  readonly language: Language;
  readonly form: string;
}

const ENGLISH = LANGUAGES.find(({ tag }) => tag === 'en') as Language;
/** Language, script and region. Some systems add more, which `Intl` would refuse. */
const WELL_FORMED = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?\b/i;

function isFormOf({ tag }: Language, wanted: string): boolean {
  const [base, script = ''] = tag.split('-');
  if (wanted.toLowerCase().split('-')[0] !== base) return false;
  // A reader of Traditional Chinese has not asked for Simplified.
  return script.length !== 4 || new Intl.Locale(wanted).maximize().script === script;
}

/** A browser puts a bare `zh` after `zh-TW` by itself. That asks for no other script, so it is left out. */
function formsOf(browserTags: readonly string[]): string[] {
  const forms = browserTags.flatMap((tag) => WELL_FORMED.exec(tag)?.[0] ?? []);
  return forms.filter(
    (form, index) => !forms.slice(0, index).some((earlier) => earlier.startsWith(`${form}-`)),
  );
}

/** The language that was chosen, or else the first of the browser's that we have. */
export function speechFor(chosen: string, browserTags: readonly string[]): Speech {
  const named = LANGUAGES.filter(({ tag }) => tag === chosen);
  for (const form of formsOf(browserTags)) {
    const fitting = (named.length > 0 ? named : LANGUAGES).filter((language) => isFormOf(language, form));
    const language = fitting.find(({ tag }) => tag === form) ?? fitting[0];
    if (language) return { language, form };
  }
  const [language = ENGLISH] = named;
  return { language, form: language.tag };
}

/** Rejects when the language's file does not arrive. */
export async function learn({ tag, load }: Language): Promise<void> {
  if (load) i18n.load(tag, (await load()).default);
}

/** Everything that is said from now on, or is on show, is in this language. It must have been learnt. */
export function speak({ language, form }: Speech): void {
  // Digits are plain everywhere, since those of the tiles are.
  i18n.activate(language.tag, [`${form}-u-nu-latn`]);
  locale.value = `${language.tag} ${form}`;
}
