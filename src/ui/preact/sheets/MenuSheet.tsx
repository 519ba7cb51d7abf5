import { useComputed } from '@preact/signals';
import { Bot, Download, Share2 } from 'lucide';
import type { VNode } from 'preact';
import type { SheetName } from '../../../app/navigation.ts';
import { missedPuzzles } from '../../../app/practice/puzzles.ts';
import { calendarDate } from '../../../app/results/calendar.ts';
import { say } from '../../../text/words.ts';
import { install, installPrompt } from '../../device/install.ts';
import { needsInstallHelp } from '../../device/platform.ts';
import { shareGame } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { SHEETS, type Sheet } from './sheets.ts';

export function MenuSheet(): VNode {
  const { navigation, play, coaching, notices, progress } = usePage();
  const { session } = play.game.value;
  const { shared } = navigation.activity;
  const missed = useComputed(() => missedPuzzles(progress));
  const due = missed.value.filter((puzzle) => puzzle.due <= calendarDate()).length;
  const autoplay = (): Promise<void> => {
    navigation.showPlay();
    play.start();
    play.takeUp();
    return coaching.toggleAutoplay();
  };
  return (
    <div class="menu">
      {(Object.entries(SHEETS) as [SheetName, Sheet][]).map(
        ([name, { title, icon }]) =>
          icon && (
            <LabelledButton
              key={name}
              class="menu-entry"
              icon={icon}
              label={name === 'practice' && due > 0 ? say('practice.menuDue', { count: due }) : say(title)}
              onClick={() => navigation.openSheet(name)}
            />
          ),
      )}
      <LabelledButton
        class="menu-entry"
        icon={Bot}
        label={say('coach.autoplay')}
        isOff={!navigation.isHome || (session.status !== 'idle' && !session.canMove)}
        onClick={autoplay}
      />
      <LabelledButton
        class="menu-entry"
        icon={Share2}
        label={say('menu.share')}
        isOff={!shared}
        onClick={() => shared && shareGame(notices, shared)}
      />
      {(installPrompt.value || needsInstallHelp()) && (
        <LabelledButton
          class="pill primary"
          icon={Download}
          label={say('menu.install')}
          onClick={installPrompt.value ? install : () => navigation.openSheet('install')}
        />
      )}
    </div>
  );
}
