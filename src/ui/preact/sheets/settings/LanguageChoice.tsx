import type { VNode } from 'preact';
import { LANGUAGES } from '../../../../text/languages.ts';
import { say } from '../../../../text/words.ts';
import { usePage } from '../../context.tsx';

export function LanguageChoice(): VNode {
  const { settings } = usePage();
  return (
    <>
      <p class="setting-name" aria-hidden="true">
        {say('settings.language')}
      </p>
      <select
        aria-label={say('settings.language')}
        value={settings.get('language')}
        onChange={({ currentTarget }) => settings.set('language', currentTarget.value)}
      >
        <option value="auto">{say('settings.browserLanguage')}</option>
        {LANGUAGES.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      <p class="aside">{say('settings.aboutTranslations')}</p>
    </>
  );
}
