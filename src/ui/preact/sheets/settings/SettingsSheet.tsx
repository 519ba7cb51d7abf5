import type { VNode } from 'preact';
import type { Choice, SettingName } from '../../../../app/settings.ts';
import type { MessageId } from '../../../../text/messages.ts';
import { say } from '../../../../text/words.ts';
import { hasHaptics } from '../../../device/platform.ts';
import { TextButton } from '../../buttons.tsx';
import { usePage } from '../../context.tsx';
import { Segmented } from '../../Segmented.tsx';
import { GoalPicture } from '../GoalPicture.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';

export function SettingsSheet(): VNode {
  const { settings, pace } = usePage();
  return (
    <>
      <section>
        <Switch name="coached" label="settings.coached" aside="settings.aboutCoached" />
        <OneOf
          name="theme"
          label="settings.theme"
          options={{
            system: 'settings.system',
            light: 'settings.light',
            dark: 'settings.dark',
            contrast: 'settings.contrast',
          }}
        />
        <OneOf
          name="animation"
          label="settings.animation"
          options={{ none: 'settings.none', slow: 'play.slow', normal: 'play.normal', fast: 'play.fast' }}
        />
        {pace.value === 0 && settings.get('animation') !== 'none' && (
          <p class="aside">{say('settings.reducedMotion')}</p>
        )}
        <Switch name="sound" label="settings.sound" />
        {hasHaptics() && <Switch name="haptics" label="settings.haptics" />}
        <Switch name="arrows" label="settings.arrows" aside="settings.aboutArrows" />
        <LanguageChoice />
      </section>
      <section>
        <h3>{say('game.2048')}</h3>
        <OneOf
          name="method2048"
          label="settings.hints"
          options={{ corner: 'settings.corner', strongest: 'settings.strongest' }}
        />
        <p class="aside">
          {say(settings.get('method2048') === 'corner' ? 'settings.aboutCorner' : 'settings.aboutStrongest')}
        </p>
      </section>
      <section>
        <h3>{say('game.fifteen')}</h3>
        <Switch name="speedControls" label="settings.speedControls" aside="settings.aboutSpeedControls" />
        <OneOf
          name="method"
          label="settings.method"
          options={{ rows: 'settings.byRows', shortest: 'settings.shortest' }}
        />
        <p class="aside">
          {say(settings.get('method') === 'rows' ? 'settings.aboutRows' : 'settings.aboutShortest')}
        </p>
        <OneOf
          name="colours"
          label="settings.colours"
          options={{ rows: 'settings.coloursByRow', fringes: 'settings.coloursByFringe' }}
        />
        <p class="aside colour-sample">
          <GoalPicture game="fifteen" />
          {say(
            settings.get('colours') === 'rows' ? 'settings.aboutRowColours' : 'settings.aboutFringeColours',
          )}
        </p>
      </section>
      <Credit />
    </>
  );
}

interface OneOfProps<Name extends SettingName> {
  readonly name: Name;
  readonly label: MessageId;
  readonly options: Readonly<Record<Choice<Name> & string, MessageId>>;
}

function OneOf<Name extends SettingName>({ name, label, options }: OneOfProps<Name>): VNode {
  const { settings } = usePage();
  return (
    <>
      <p class="setting-name" aria-hidden="true">
        {say(label)}
      </p>
      <Segmented
        label={say(label)}
        options={Object.entries<MessageId>(options).map(([choice, id]) => [choice as Choice<Name>, say(id)])}
        chosen={settings.get(name)}
        onChoose={(choice) => settings.set(name, choice)}
      />
    </>
  );
}

interface SwitchProps {
  readonly name: 'sound' | 'haptics' | 'arrows' | 'coached' | 'speedControls';
  readonly label: MessageId;
  readonly aside?: MessageId;
}

function Switch({ name, label, aside }: SwitchProps): VNode {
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
        {say(label)} {aside && <small>{say(aside)}</small>}
      </span>
    </button>
  );
}

function Credit(): VNode {
  const { navigation } = usePage();
  return (
    <>
      <p class="aside">{say('help.credit')}</p>
      <TextButton label={say('sheet.licences')} onClick={() => navigation.openSheet('licences')} />
    </>
  );
}
