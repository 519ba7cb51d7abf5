import { effect, type Signal, signal, untracked } from '@preact/signals-core';
import { Coaching } from './coach/coaching.ts';
import { Navigation } from './mode.ts';
import { Notices } from './notices.ts';
import { Play, type Services } from './play/play.ts';
import { type Standings, standingsOf } from './results/standings.ts';
import { Connection } from './saving/connection.ts';
import { CurrentGames } from './saving/currentGames.ts';
import { OtherTabs } from './saving/otherTabs.ts';
import { Preferences } from './saving/preferences.ts';
import { SavedGames } from './saving/savedGames.ts';
import { Settings } from './settings.ts';
import { ShownGame } from './shownGame.ts';

/** Everything that the app does, without the DOM. */
export interface App extends Services {
  readonly settings: Settings;
  readonly play: Play;
  readonly shownGame: ShownGame;
  readonly standings: Standings;
  readonly coaching: Coaching;
  readonly navigation: Navigation;
  readonly isVisible: Signal<boolean>;
}

/** The app with an idle game. Opening a saved one is left to the caller, who may have an address to follow. */
export async function createApp(): Promise<App> {
  const notices = new Notices();
  const otherTabs = new OtherTabs();
  const connection = await Connection.open(notices);
  const preferences = await Preferences.open(connection, otherTabs);
  const savedGames = new SavedGames(connection, otherTabs, notices);
  const currentGames = new CurrentGames(preferences);
  const services = { notices, otherTabs, connection, preferences, savedGames, currentGames };
  const settings = new Settings(preferences);
  const play = new Play(services);
  const shownGame = new ShownGame(play.game.peek());
  const standings = standingsOf(play, savedGames, currentGames);
  const coaching = new Coaching(play, shownGame, settings, notices);
  const navigation = new Navigation();
  const isVisible = signal(true);

  effect(() => {
    const game = navigation.viewer?.game ?? play.game.value;
    untracked(() => shownGame.show(game));
  });
  effect(() => {
    const isAttended = isVisible.value && navigation.isPlaying;
    untracked(() => {
      play.attend(isAttended);
      if (!isAttended) coaching.stop();
      if (!isVisible.value) navigation.viewer?.pause();
    });
  });
  return { ...services, settings, play, shownGame, standings, coaching, navigation, isVisible };
}
