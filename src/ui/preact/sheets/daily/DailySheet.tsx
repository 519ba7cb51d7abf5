import { useSignal } from '@preact/signals';
import { Flame, Play, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { gameName, scoreText } from '../../../../app/gameNames.ts';
import { GAMES } from '../../../../app/gameTraits.ts';
import { dailyGameOf, openDaily } from '../../../../app/play/dailyGame.ts';
import { addDays, calendarDate } from '../../../../app/results/calendar.ts';
import { resultText, streakDays, streakOf } from '../../../../app/results/daily.ts';
import { resultOf } from '../../../../app/saving/peaks.ts';
import type { Summary } from '../../../../storage/savedGame.ts';
import { formatDay } from '../../../../text/dates.ts';
import { sentences } from '../../../../text/firstWords.ts';
import { say } from '../../../../text/words.ts';
import { shareDaily } from '../../../device/shareResult.ts';
import { LabelledButton } from '../../buttons.tsx';
import { usePage } from '../../context.tsx';
import { Icon } from '../../Icon.tsx';
import { usePar } from '../../usePar.ts';
import { useToday } from '../../useToday.ts';
import { Calendar, type DayMark } from './Calendar.tsx';

export function DailySheet(): VNode {
  const { savedGames, progress } = usePage();
  const today = useToday();
  // `null` follows today, past midnight too.
  const picked = useSignal<string | null>(null);
  const date = picked.value ?? today;
  const dailies = [...(savedGames.summaries?.values() ?? [])].filter(({ daily }) => daily);
  const games = GAMES.map(({ game }) => ({ game, counts: streakDays(dailies, progress, game) }));
  const marksOf = (day: string): DayMark[] =>
    games.map(({ game, counts }) => {
      const state = dailyGameOf(dailies, game, day) ? 'played' : 'unplayed';
      return { name: gameName({ game }), state: counts(day) ? 'in streak' : state };
    });
  return (
    <>
      <p class="aside">
        <strong>{formatDay(date, { dateStyle: 'full' })}</strong>
        <br />
        {say(picked.value ? 'daily.aboutPast' : 'daily.about')}
      </p>
      {games.map(({ game, counts }) => (
        <DailyCard
          key={game}
          game={game}
          picked={picked.value}
          today={today}
          dailies={dailies}
          streak={streakOf(counts, today)}
        />
      ))}
      <Calendar
        today={today}
        chosen={date}
        marksOf={marksOf}
        onChoose={(day) => (picked.value = day === today ? null : day)}
      />
      <p class="aside">{sentences(...GAMES.map(({ words }) => say(words.par)))}</p>
    </>
  );
}

interface Props {
  readonly game: string;
  readonly picked: string | null;
  readonly today: string;
  readonly dailies: readonly Summary[];
  readonly streak: number;
}

/** Yesterday's game, if it was finished after midnight. */
function finishedLate({ dailies, game, today }: Props): Summary | undefined {
  const played = dailyGameOf(dailies, game, addDays(today, -1));
  const at = played && resultOf(played.peaks)?.at;
  return at && calendarDate(new Date(at)) === today ? played : undefined;
}

function DailyCard(props: Props): VNode {
  const { game, picked, today, dailies, streak } = props;
  const page = usePage();
  const played = dailyGameOf(dailies, game, picked ?? today);
  const par = usePar(game, picked ?? today);
  const isDecided = !!played && !!resultOf(played.peaks);
  const late = picked || isDecided ? undefined : finishedLate(props);
  const toShare = isDecided ? played : late;
  const playIt = async (): Promise<void> => {
    await openDaily(page.play, page.savedGames, game, picked ?? calendarDate());
    page.play.start();
    page.navigation.showPlay();
  };
  const verb = played ? 'daily.continue' : 'daily.play';
  return (
    <section class="card daily">
      <h3>{gameName({ game })}</h3>
      <p class="streak" data-lit={streak > 0}>
        <Icon icon={Flame} /> {say('daily.streak', { count: streak })}
      </p>
      <p class="daily-result">
        {sentences(
          played
            ? say(isDecided ? 'daily.result' : 'daily.soFar', { result: resultText(played) })
            : say('daily.unplayed'),
          par !== undefined && say('daily.parIs', { par: scoreText({ game }, par) }),
          late && say('daily.yesterday', { result: resultText(late) }),
        )}
      </p>
      <div class="pills">
        <LabelledButton
          class={isDecided ? 'pill' : 'pill primary'}
          icon={Play}
          label={say(isDecided ? 'daily.open' : verb, { game: gameName({ game }) })}
          onClick={playIt}
        />
        {toShare && (
          <LabelledButton
            class={isDecided ? 'pill primary' : 'pill'}
            icon={Share2}
            label={say('daily.share')}
            onClick={() => shareDaily(page, toShare)}
          />
        )}
      </div>
    </section>
  );
}
