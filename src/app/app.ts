import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals-core';
import { Coaching } from './coach/coaching.ts';
import { traitsOf } from './gameTraits.ts';
import { Navigation } from './navigation.ts';
import { Notices } from './notices.ts';
import { Play } from './play/play.ts';
import { type Standings, standingsOf } from './results/standings.ts';
import { openSaving, type Saving } from './saving/saving.ts';
import { Settings } from './settings.ts';
import { ShownGame } from './shownGame.ts';

/** Everything that the app does, without the DOM. */
export interface App extends Saving {
  readonly settings: Settings;
  readonly play: Play;
  readonly shownGame: ShownGame;
  readonly standings: Standings;
  readonly coaching: Coaching;
  readonly navigation: Navigation;
  readonly isVisible: Signal<boolean>;
  /** With Speed controls the tiles are hidden while the clock stands, so that a pause buys no thinking time. */
  readonly isPaused: ReadonlySignal<boolean>;
}

/** The app with an idle game. Opening a saved one is left to the caller, who may have an address to follow. */
export async function createApp(): Promise<App> {
  const saving = await openSaving(new Notices());
  const { notices, preferences, savedGames, currentGames } = saving;
  const settings = new Settings(preferences);
  const play = new Play(saving);
  const shownGame = new ShownGame(play.game.peek());
  const standings = standingsOf(play, savedGames, currentGames);
  const coaching = new Coaching(play, shownGame, settings, notices);
  const navigation = new Navigation();
  const isVisible = signal(true);
  const isPaused = computed(() => {
    const { header, length, canMove } = shownGame.view.value;
    const isUnderWay = navigation.isPlaying && traitsOf(header).isTimed && length > 0 && canMove;
    return settings.get('speedControls') && isUnderWay && !play.clock.isRunning;
  });
  const shown = computed(() => (navigation.viewer ?? navigation.practice)?.shown ?? play.game.value);

  effect(() => {
    const game = shown.value;
    untracked(() => shownGame.show(game));
  });
  effect(() => {
    const isAttended = isVisible.value && navigation.isPlaying && !navigation.sheet;
    untracked(() => {
      play.attend(isAttended);
      if (!isAttended) coaching.stop();
      if (!isVisible.value) navigation.viewer?.pause();
    });
  });
  return { ...saving, settings, play, shownGame, standings, coaching, navigation, isVisible, isPaused };
}
