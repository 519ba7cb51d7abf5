import type { VNode } from 'preact';
import { fetchPart } from '../../../app/fetchPart.ts';
import { LANGUAGES, learn, speechFor } from '../../../text/languages.ts';
import { say } from '../../../text/words.ts';
import { hasHaptics } from '../../device/platform.ts';
import { usePage } from '../context.tsx';
import { Segmented } from '../Segmented.tsx';

export function SettingsSheet(): VNode {
  const { settings, pace } = usePage();
  return (
    <>
      <LanguageChoice />
      <section>
        <h3>{say('settings.theme')}</h3>
        <Segmented
          label={say('settings.theme')}
          options={[
            ['system', say('settings.system')],
            ['light', say('settings.light')],
            ['dark', say('settings.dark')],
            ['contrast', say('settings.contrast')],
          ]}
          chosen={settings.get('theme')}
          onChoose={(theme) => settings.set('theme', theme)}
        />
      </section>
      <section>
        <h3>{say('settings.animation')}</h3>
        <Segmented
          label={say('settings.animation')}
          options={[
            ['none', say('settings.none')],
            ['slow', say('play.slow')],
            ['normal', say('play.normal')],
            ['fast', say('play.fast')],
          ]}
          chosen={settings.get('animation')}
          onChoose={(speed) => settings.set('animation', speed)}
        />
        {pace.value === 0 && settings.get('animation') !== 'none' && (
          <p class="aside">{say('settings.reducedMotion')}</p>
        )}
      </section>
      <div class="card switches">
        <Switch name="sound" label={say('settings.sound')} />
        {hasHaptics() && <Switch name="haptics" label={say('settings.haptics')} />}
        <Switch name="arrows" label={say('settings.arrows')} aside={say('settings.aboutArrows')} />
      </div>
      <section>
        <h3>{say('game.fifteen')}</h3>
        <div class="card switches">
          <Switch
            name="speedControls"
            label={say('settings.speedControls')}
            aside={say('settings.aboutSpeedControls')}
          />
        </div>
        <Segmented
          label={say('settings.colours')}
          options={[
            ['rows', say('settings.coloursByRow')],
            ['fringes', say('settings.coloursByFringe')],
          ]}
          chosen={settings.get('colours')}
          onChoose={(colours) => settings.set('colours', colours)}
        />
        <Segmented
          label={say('settings.method')}
          options={[
            ['rows', say('settings.byRows')],
            ['shortest', say('settings.shortest')],
          ]}
          chosen={settings.get('method')}
          onChoose={(method) => settings.set('method', method)}
        />
      </section>
    </>
  );
}

function LanguageChoice(): VNode {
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

function Switch({
  name,
  label,
  aside,
}: {
  name: 'sound' | 'haptics' | 'arrows' | 'speedControls';
  label: string;
  aside?: string;
}): VNode {
  const { settings } = usePage();
  const isOn = settings.get(name);
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={isOn}
      onClick={() => settings.set(name, !isOn)}
    >
      <span>
        {label} {aside && <small>{aside}</small>}
      </span>
    </button>
  );
}
