import { useComputed } from '@preact/signals';
import {
  Bot,
  CalendarDays,
  ChartColumn,
  CircleHelp,
  Download,
  FolderOpen,
  Grid3x3,
  History,
  type IconNode,
  Settings,
  Share2,
  Target,
} from 'lucide';
import type { VNode } from 'preact';
import { missedPuzzles } from '../../../app/practice/puzzles.ts';
import { calendarDate } from '../../../app/results/calendar.ts';
import { say } from '../../../text/words.ts';
import { install, installPrompt } from '../../device/install.ts';
import { needsInstallHelp } from '../../device/platform.ts';
import { shareGame } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { SHEETS } from './sheets.ts';

/** Places to go, then the game on screen, then the app itself. */
export function MenuSheet(): VNode {
  const { navigation, play, coaching, notices, progress } = usePage();
  const { session } = play.game.value;
  const { shared } = navigation.activity;
  const missed = useComputed(() => missedPuzzles(progress));
  const count = missed.value.filter((puzzle) => puzzle.due <= calendarDate()).length;
  const autoplay = (): Promise<void> => {
    navigation.showPlay();
    play.start();
    play.takeUp();
    return coaching.toggleAutoplay();
  };
  return (
    <div class="menu">
      <div class="menu-places">
        <SheetEntry name="daily" icon={CalendarDays} />
        <SheetEntry name="practice" icon={Target} label={count > 0 && say('practice.menuDue', { count })} />
        <SheetEntry name="history" icon={History} />
        <SheetEntry name="statistics" icon={ChartColumn} />
      </div>
      <div class="menu-list">
        <SheetEntry name="kind" icon={Grid3x3} />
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
      </div>
      <div class="menu-list">
        <SheetEntry name="settings" icon={Settings} />
        <SheetEntry name="files" icon={FolderOpen} />
        <SheetEntry name="help" icon={CircleHelp} />
      </div>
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

interface EntryProps {
  readonly name: keyof typeof SHEETS;
  readonly icon: IconNode;
  /** If not the sheet's title. */
  readonly label?: string | false;
}

function SheetEntry({ name, icon, label }: EntryProps): VNode {
  const { navigation } = usePage();
  return (
    <LabelledButton
      class="menu-entry"
      icon={icon}
      label={label || say(SHEETS[name].title)}
      onClick={() => navigation.openSheet(name)}
    />
  );
}
