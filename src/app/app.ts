import { computed, effect, type Signal, signal, untracked } from '@preact/signals-core';
import { Coaching } from './coach/coaching.ts';
import { CoachedPlay } from './coached/coachedPlay.ts';
import { Navigation } from './navigation.ts';
import { Notices } from './notices.ts';
import { Play } from './play/play.ts';
import { Playing } from './playing.ts';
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
  readonly coached: CoachedPlay;
  readonly playing: Playing;
  readonly navigation: Navigation;
  readonly isVisible: Signal<boolean>;
}

/** The app with an idle game. Opening a saved one is left to the caller, who may have an address to follow. */
export async function createApp(): Promise<App> {
  const saving = await openSaving(new Notices());
  const { notices, preferences } = saving;
  const settings = new Settings(preferences);
  const play = new Play(saving);
  const shownGame = new ShownGame(play.game.peek());
  const standings = standingsOf(play, saving);
  const coaching = new Coaching(play, shownGame, { settings, results: saving.results }, notices);
  const coached = new CoachedPlay({ play, shownGame, coaching, settings, results: saving.results });
  const playing = new Playing(play, coaching, coached, settings);
  const navigation = new Navigation(playing);
  const isVisible = signal(true);
  const shown = computed(() => navigation.activity.shown);

  effect(() => {
    const game = shown.value;
    untracked(() => shownGame.show(game));
  });
  effect(() => {
    const isAttended = isVisible.value && navigation.isHome && !navigation.sheet;
    untracked(() => {
      play.attend(isAttended);
      if (isAttended) queueMicrotask(() => coaching.state.peek() === 'resting' && coaching.hintIfOn());
      else coaching.stop();
      if (!isVisible.value) navigation.activity.pause?.();
    });
  });
  return {
    ...saving,
    settings,
    play,
    shownGame,
    standings,
    coaching,
    coached,
    playing,
    navigation,
    isVisible,
  };
}
