import {
  Bot,
  CalendarDays,
  ChartColumn,
  CircleHelp,
  Download,
  FolderOpen,
  GraduationCap,
  Grid3x3,
  History,
  type IconNode,
  ScanSearch,
  Settings,
  Share2,
} from 'lucide';
import type { VNode } from 'preact';
import { editAfresh } from '../../../app/solver/open.ts';
import { say } from '../../../text/words.ts';
import { install, installPrompt } from '../../device/install.ts';
import { needsInstallHelp } from '../../device/platform.ts';
import { shareGame } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { SHEETS } from './sheets.ts';

/** Places to go, then the game on screen, then the app itself. */
export function MenuSheet(): VNode {
  const page = usePage();
  const { navigation, play, coaching, notices } = page;
  const { session } = play.game.value;
  const { shared } = navigation.activity;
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
        <SheetEntry name="learn" icon={GraduationCap} />
        <SheetEntry name="history" icon={History} />
        <SheetEntry name="statistics" icon={ChartColumn} />
      </div>
      <div class="menu-list">
        <SheetEntry name="kind" icon={Grid3x3} />
        <LabelledButton
          class="menu-entry"
          icon={ScanSearch}
          label={say('solver.name')}
          onClick={() => editAfresh(page)}
        />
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
}

function SheetEntry({ name, icon }: EntryProps): VNode {
  const { navigation } = usePage();
  return (
    <LabelledButton
      class="menu-entry"
      icon={icon}
      label={say(SHEETS[name].title)}
      onClick={() => navigation.openSheet(name)}
    />
  );
}
