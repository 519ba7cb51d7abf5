import {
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
} from 'lucide';
import type { VNode } from 'preact';
import type { SheetName } from '../../../app/mode.ts';
import { say } from '../../../text/words.ts';
import { install, installPrompt } from '../../device/install.ts';
import { needsInstallHelp } from '../../device/platform.ts';
import { shareGame } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { SHEET_TITLES } from './titles.ts';

const ENTRIES: readonly (readonly [SheetName, IconNode])[] = [
  ['kind', Grid3x3],
  ['daily', CalendarDays],
  ['history', History],
  ['statistics', ChartColumn],
  ['files', FolderOpen],
  ['settings', Settings],
  ['help', CircleHelp],
];

export function MenuSheet(): VNode {
  const {
    navigation: { sheet, viewer },
    shownGame,
    play,
    notices,
  } = usePage();
  return (
    <div class="menu">
      {ENTRIES.map(([name, icon]) => (
        <LabelledButton
          key={name}
          class="menu-entry"
          icon={icon}
          label={say(SHEET_TITLES[name])}
          onClick={() => (sheet.value = name)}
        />
      ))}
      <LabelledButton
        class="menu-entry"
        icon={Share2}
        label={say('menu.share')}
        isOff={shownGame.view.value.status === 'idle'}
        onClick={() => shareGame(notices, viewer?.source.session ?? play.game.value.session)}
      />
      {(installPrompt.value || needsInstallHelp()) && (
        <LabelledButton
          class="pill primary"
          icon={Download}
          label={say('menu.install')}
          onClick={installPrompt.value ? install : () => (sheet.value = 'install')}
        />
      )}
    </div>
  );
}
