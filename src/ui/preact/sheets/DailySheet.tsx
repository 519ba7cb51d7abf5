import { Flame, Play, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { GAMES, type GameTraits } from '../../../app/gameTraits.ts';
import {
  calendarDate,
  dailyBoast,
  dailyOf,
  dailyResult,
  isDecided,
  playDaily,
} from '../../../app/results/daily.ts';
import { counted } from '../../../text/numbers.ts';
import { appAddress, share } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { Icon } from '../Icon.tsx';

export function DailySheet(): VNode {
  const now = new Date();
  return (
    <>
      <p class="aside">
        {now.toLocaleDateString(undefined, { dateStyle: 'full' })}. Everyone gets the same deal today. Win it
        or play it out to keep your streak.
      </p>
      {GAMES.map((profile) => (
        <DailyCard key={profile.game} profile={profile} date={calendarDate(now)} />
      ))}
    </>
  );
}

function DailyCard({ profile: { game, title }, date }: { profile: GameTraits; date: string }): VNode {
  const page = usePage();
  const { today, streak } = dailyOf(page.savedGames.summaries?.values() ?? [], game, date);
  const result = today && isDecided(today) ? today : undefined;
  const verb = result ? 'Open' : today ? 'Continue' : 'Play';
  return (
    <section class="card daily">
      <h3>{title}</h3>
      <p class="streak" data-lit={streak > 0}>
        <Icon icon={Flame} /> Streak: {counted(streak, 'day')}
      </p>
      <p class="daily-result">
        {today ? `${result ? 'Today' : 'So far'}: ${dailyResult(today)}` : 'Not played yet'}
      </p>
      <div class="pills">
        <LabelledButton
          class={result ? 'pill' : 'pill primary'}
          icon={Play}
          label={`${verb} daily ${title}`}
          onClick={() => playDaily(page, game, date)}
        />
        {result && (
          <LabelledButton
            class="pill primary"
            icon={Share2}
            label="Share result"
            onClick={() => share(page.notices, appAddress(), dailyBoast(result, streak))}
          />
        )}
      </div>
    </section>
  );
}
