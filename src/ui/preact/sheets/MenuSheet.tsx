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
import type { SheetName } from '../../../app/app.ts';
import { install, installPrompt, needsInstallHelp } from '../../device/install.ts';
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
  const { sheet, shownGame, viewer, play, notices } = usePage();
  return (
    <div class="menu">
      {ENTRIES.map(([name, icon]) => (
        <LabelledButton
          key={name}
          class="menu-entry"
          icon={icon}
          label={SHEET_TITLES[name]}
          onClick={() => (sheet.value = name)}
        />
      ))}
      <LabelledButton
        class="menu-entry"
        icon={Share2}
        label="Share this game"
        isOff={shownGame.view.value.status === 'idle'}
        onClick={() => shareGame(notices, viewer.value?.source.session ?? play.game.value.session)}
      />
      {(installPrompt.value || needsInstallHelp()) && (
        <LabelledButton
          class="pill primary"
          icon={Download}
          label="Install Tileslide"
          onClick={installPrompt.value ? install : () => (sheet.value = 'install')}
        />
      )}
    </div>
  );
}
