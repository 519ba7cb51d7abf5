import { useComputed } from '@preact/signals';
import { ArrowLeft, Menu } from 'lucide-preact';
import type { VNode } from 'preact';
import { showPlay } from '../../app/app.ts';
import { PROFILES } from '../../app/profiles.ts';
import { kindName } from '../../app/wording.ts';
import { IconButton } from '../buttons.tsx';
import { usePage } from '../context.ts';
import { Segmented } from '../Segmented.tsx';

export function TopBar(): VNode {
  const page = usePage();
  const { stage, play, slots, sheet, viewer } = page;
  const game = useComputed(() => stage.view.value.header.game).value;
  const size = useComputed(() => stage.view.value.header.size).value;
  return (
    <header class="top-bar">
      {viewer.value ? (
        <>
          <IconButton icon={ArrowLeft} label="Close the replay" onClick={() => showPlay(page)} />
          <h2>Replay of {kindName({ game, size })}</h2>
        </>
      ) : (
        <>
          <Segmented
            label="Game"
            options={PROFILES.map((profile) => [profile.game, profile.title])}
            chosen={game}
            onChoose={(other) => other !== game && play.switchTo(slots.lastKind(other))}
          />
          <button
            type="button"
            class="size-button"
            aria-label={`Board size: ${size}×${size}`}
            aria-haspopup="dialog"
            onClick={() => (sheet.value = 'kind')}
          >
            {size}×{size}
          </button>
        </>
      )}
      <IconButton icon={Menu} label="Menu" class="menu-button" onClick={() => (sheet.value = 'menu')} />
    </header>
  );
}
