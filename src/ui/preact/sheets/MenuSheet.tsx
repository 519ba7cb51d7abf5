import {
  Bot,
  Download,
  FolderOpen,
  GraduationCap,
  History,
  type IconNode,
  ScanSearch,
  Settings,
  Share2,
} from 'lucide';
import type { VNode } from 'preact';
import type { SheetName } from '../../../app/navigation.ts';
import { editAfresh } from '../../../app/solver/open.ts';
import type { MessageId } from '../../../text/messages.ts';
import { say } from '../../../text/words.ts';
import { install, installPrompt } from '../../device/install.ts';
import { needsInstallHelp } from '../../device/platform.ts';
import { shareGame } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';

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
        <SheetEntry name="learn" title="learn.name" icon={GraduationCap} />
        <SheetEntry name="history" title="sheet.history" icon={History} />
      </div>
      <div class="menu-list">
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
        <SheetEntry name="settings" title="sheet.settings" icon={Settings} />
        <SheetEntry name="files" title="sheet.files" icon={FolderOpen} />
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
  readonly name: SheetName;
  readonly title: MessageId;
  readonly icon: IconNode;
}

function SheetEntry({ name, title, icon }: EntryProps): VNode {
  const { navigation } = usePage();
  return (
    <LabelledButton
      class="menu-entry"
      icon={icon}
      label={say(title)}
      onClick={() => navigation.openSheet(name)}
    />
  );
}

export function InstallSheet(): VNode {
  return (
    <>
      <p>{say('install.about')}</p>
      <ol class="steps">
        <li>{say('install.share')}</li>
        <li>{say('install.choose')}</li>
        <li>{say('install.add')}</li>
      </ol>
      <p class="aside">{say('install.apart')}</p>
    </>
  );
}
