import { effect, type Signal, signal, untracked } from '@preact/signals-core';
import { Coaching } from './coach/coaching.ts';
import { Notices } from './notices.ts';
import { Play, type Services } from './play/play.ts';
import type { Viewer } from './replay/viewer.ts';
import { type Standings, standingsOf } from './results/standings.ts';
import { Vault } from './saving/connection.ts';
import { CurrentGames } from './saving/currentGames.ts';
import { Preferences } from './saving/preferences.ts';
import { SavedGames } from './saving/savedGames.ts';
import { Settings } from './settings.ts';
import { ShownGame } from './shownGame.ts';

export type SheetName =
  'menu' | 'kind' | 'daily' | 'history' | 'statistics' | 'files' | 'settings' | 'help' | 'install';

/** Everything that the app does, without the DOM. */
export interface App extends Services {
  readonly settings: Settings;
  readonly play: Play;
  readonly shownGame: ShownGame;
  readonly standings: Standings;
  readonly coaching: Coaching;
  /** A replay, shown in place of the game in progress. */
  readonly viewer: Signal<Viewer | null>;
  readonly sheet: Signal<SheetName | null>;
  readonly isVisible: Signal<boolean>;
}

/** The app with an idle game. Opening a saved one is left to the caller, who may have an address to follow. */
export async function createApp(): Promise<App> {
  const notices = new Notices();
  const vault = await Vault.open(notices);
  const preferences = await Preferences.open(vault);
  const services = {
    notices,
    vault,
    preferences,
    savedGames: new SavedGames(vault, notices),
    currentGames: new CurrentGames(preferences),
  };
  const settings = new Settings(preferences);
  const play = new Play(services);
  const shownGame = new ShownGame(play.game.peek());
  const app: App = {
    ...services,
    settings,
    play,
    shownGame,
    standings: standingsOf(play, services),
    coaching: new Coaching(play, shownGame, settings, notices),
    viewer: signal(null),
    sheet: signal(null),
    isVisible: signal(true),
  };

  effect(() => {
    const game = app.viewer.value?.game ?? play.game.value;
    untracked(() => shownGame.show(game));
  });
  effect(() => {
    const viewer = app.viewer.value;
    return () => viewer?.close();
  });
  effect(() => {
    const isAttended = app.isVisible.value && !app.viewer.value;
    untracked(() => {
      play.attend(isAttended);
      if (!isAttended) app.coaching.stop();
      if (!app.isVisible.value) app.viewer.value?.pause();
    });
  });
  return app;
}

/** Closes whatever covers the game in progress. */
export function showPlay({ sheet, viewer }: App): void {
  sheet.value = null;
  viewer.value = null;
}
