import { useSignal } from '@preact/signals';
import { Flame, Play, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { addDays, calendarDate } from '../../../../app/calendar.ts';
import { gameName, scoreText } from '../../../../app/gameNames.ts';
import { GAMES } from '../../../../app/gameTraits.ts';
import { gameOfResult, openDaily } from '../../../../app/play/dailyGame.ts';
import { dailyResultOf, streakDays, streakOf } from '../../../../app/results/daily.ts';
import { decisionText, markText } from '../../../../app/results/wording.ts';
import type { Result } from '../../../../app/saving/result.ts';
import { formatDay } from '../../../../text/dates.ts';
import { sentences } from '../../../../text/firstWords.ts';
import { say } from '../../../../text/words.ts';
import { shareDaily } from '../../../device/shareResult.ts';
import { IconButton, LabelledButton } from '../../buttons.tsx';
import { usePage } from '../../context.tsx';
import { Icon } from '../../Icon.tsx';
import { usePar } from '../../usePar.ts';
import { useToday } from '../../useToday.ts';
import { GoalPicture } from '../GoalPicture.tsx';
import { Calendar, type DayMark } from './Calendar.tsx';

export function DailySheet(): VNode {
  const page = usePage();
  const today = useToday();
  // `null` follows today, past midnight too.
  const picked = useSignal<string | null>(null);
  const date = picked.value ?? today;
  const dailies = page.results.all.filter(({ daily }) => daily);
  const games = GAMES.map(({ game }) => ({ game, counts: streakDays(page, game) }));
  const marksOf = (day: string): DayMark[] =>
    games.map(({ game, counts }) => {
      const state = dailyResultOf(dailies, game, day) ? 'played' : 'unplayed';
      return { name: gameName({ game }), state: counts(day) ? 'in streak' : state };
    });
  const next = [page.play.kind, ...GAMES].find(({ game }) => !dailyResultOf(dailies, game, date)?.decided);
  return (
    <>
      <div>
        <p class="daily-day">{formatDay(date, { dateStyle: 'long' })}</p>
        <p class="aside">{say(picked.value ? 'daily.aboutPast' : 'daily.about')}</p>
      </div>
      {games.map(({ game, counts }) => (
        <DailyCard
          key={game}
          game={game}
          picked={picked.value}
          today={today}
          dailies={dailies}
          isNext={game === next?.game}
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
  readonly dailies: readonly Result[];
  readonly streak: number;
  /** Whether it is the one to play next, which has the sheet's filled button. */
  readonly isNext: boolean;
}

/** Yesterday's game, if it was finished after midnight. */
function finishedLate({ dailies, game, today }: Props): Result | undefined {
  const played = dailyResultOf(dailies, game, addDays(today, -1));
  const at = played?.decided?.at;
  return at && calendarDate(new Date(at)) === today ? played : undefined;
}

function DailyCard(props: Props): VNode {
  const { game, picked, today, dailies, streak, isNext } = props;
  const page = usePage();
  const played = dailyResultOf(dailies, game, picked ?? today);
  const par = usePar(game, picked ?? today);
  const underWay = played && !played.decided ? gameOfResult(page, played.id) : undefined;
  const isDecided = !!played && !underWay;
  const late = picked || isDecided ? undefined : finishedLate(props);
  const toShare = played?.decided ? played : late;
  const playIt = async (): Promise<void> => {
    await openDaily(page, game, picked ?? calendarDate());
    page.play.start();
    page.navigation.showPlay();
  };
  const verb = played ? 'daily.continue' : 'daily.play';
  return (
    <section class="daily">
      <GoalPicture game={game} />
      <div class="daily-words">
        <h3>{gameName({ game })}</h3>
        {streak > 0 && (
          <p class="streak">
            <Icon icon={Flame} /> {say('daily.streak', { count: streak })}
          </p>
        )}
        <p class="daily-result">
          {isDecided && <strong>{decisionText(played)} </strong>}
          {sentences(
            underWay &&
              say('daily.soFar', {
                result: markText(underWay.header, { score: underWay.score }, underWay.header.assisted),
              }),
            par !== undefined && say('daily.parIs', { par: scoreText({ game }, par) }),
            late && say('daily.yesterday', { result: decisionText(late) }),
          )}
        </p>
      </div>
      <div class="pills">
        <LabelledButton
          class={isNext ? 'pill primary' : 'pill'}
          icon={Play}
          label={say(isDecided ? 'daily.open' : verb, { game: gameName({ game }) })}
          onClick={playIt}
        />
        {toShare && (
          <IconButton icon={Share2} label={say('daily.share')} onClick={() => shareDaily(page, toShare)} />
        )}
      </div>
    </section>
  );
}
