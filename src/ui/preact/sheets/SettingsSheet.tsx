import type { VNode } from 'preact';
import { usePage } from '../context.tsx';
import { Segmented } from '../Segmented.tsx';

export function SettingsSheet(): VNode {
  const { settings, pace } = usePage();
  return (
    <>
      <section>
        <h3>Theme</h3>
        <Segmented
          label="Theme"
          options={[
            ['system', 'System'],
            ['light', 'Light'],
            ['dark', 'Dark'],
            ['contrast', 'High contrast'],
          ]}
          chosen={settings.get('theme')}
          onChoose={(theme) => settings.set('theme', theme)}
        />
      </section>
      <section>
        <h3>Animation</h3>
        <Segmented
          label="Animation"
          options={[
            ['none', 'None'],
            ['slow', 'Slow'],
            ['normal', 'Normal'],
            ['fast', 'Fast'],
          ]}
          chosen={settings.get('animation')}
          onChoose={(speed) => settings.set('animation', speed)}
        />
        {pace.value === 0 && settings.get('animation') !== 'none' && (
          <p class="aside">Your device asks for reduced motion, so nothing is animated.</p>
        )}
      </section>
      <div class="card switches">
        <Switch name="sound" label="Sound" />
        <Switch
          name="haptics"
          label="Haptics"
          aside={'vibrate' in navigator ? undefined : 'This browser has none.'}
        />
        <Switch name="arrows" label="Arrow buttons" aside="Move by pressing instead of swiping." />
      </div>
    </>
  );
}

function Switch({
  name,
  label,
  aside,
}: {
  name: 'sound' | 'haptics' | 'arrows';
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
