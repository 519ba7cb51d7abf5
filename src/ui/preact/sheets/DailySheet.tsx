import { Flame, Play, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { GAMES, type GameTraits } from '../../../app/gameTraits.ts';
import { playDaily } from '../../../app/play/fromHistory.ts';
import { calendarDate, dailyBoast, dailyOf, dailyResult, isDecided } from '../../../app/results/daily.ts';
import { formatDate } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';
import { appAddress, share } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { Icon } from '../Icon.tsx';

export function DailySheet(): VNode {
  const now = new Date();
  return (
    <>
      <p class="aside">{say('daily.about', { date: formatDate(now, { dateStyle: 'full' }) })}</p>
      {GAMES.map((profile) => (
        <DailyCard key={profile.game} profile={profile} date={calendarDate(now)} />
      ))}
    </>
  );
}

function DailyCard({ profile: { game, words }, date }: { profile: GameTraits; date: string }): VNode {
  const page = usePage();
  const title = say(words.title);
  const { today, streak } = dailyOf(page.savedGames.summaries?.values() ?? [], game, date);
  const result = today && isDecided(today) ? today : undefined;
  const verb = result ? 'daily.open' : today ? 'daily.continue' : 'daily.play';
  return (
    <section class="card daily">
      <h3>{title}</h3>
      <p class="streak" data-lit={streak > 0}>
        <Icon icon={Flame} /> {say('daily.streak', { count: streak })}
      </p>
      <p class="daily-result">
        {today
          ? say(result ? 'daily.today' : 'daily.soFar', { result: dailyResult(today) })
          : say('daily.unplayed')}
      </p>
      <div class="pills">
        <LabelledButton
          class={result ? 'pill' : 'pill primary'}
          icon={Play}
          label={say(verb, { game: title })}
          onClick={() => playDaily(page, game, date).then(() => page.navigation.showPlay())}
        />
        {result && (
          <LabelledButton
            class="pill primary"
            icon={Share2}
            label={say('daily.share')}
            onClick={() => share(page.notices, appAddress(), dailyBoast(result, streak))}
          />
        )}
      </div>
    </section>
  );
}
