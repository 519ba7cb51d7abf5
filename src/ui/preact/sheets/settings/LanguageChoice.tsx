import type { VNode } from 'preact';
import { fetchPart } from '../../../../app/fetchPart.ts';
import { LANGUAGES, learn, speechFor } from '../../../../text/languages.ts';
import { say } from '../../../../text/words.ts';
import { usePage } from '../../context.tsx';

export function LanguageChoice(): VNode {
  const { settings, notices } = usePage();
  // The choice is kept only once the language is here, so that the list never names one that the page does not speak.
  const choose = async (list: HTMLSelectElement): Promise<void> => {
    const tag = list.value;
    try {
      await fetchPart(learn(speechFor(tag, navigator.languages).language));
      if (list.value === tag) settings.set('language', tag);
    } catch (error) {
      list.value = settings.get('language');
      await notices.refuse('failed.language', error);
    }
  };
  return (
    <section>
      <h3>{say('settings.language')}</h3>
      <select
        aria-label={say('settings.language')}
        value={settings.get('language')}
        onChange={({ currentTarget }) => choose(currentTarget)}
      >
        <option value="auto">{say('settings.browserLanguage')}</option>
        {LANGUAGES.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      <p class="aside">{say('settings.aboutTranslations')}</p>
    </section>
  );
}
