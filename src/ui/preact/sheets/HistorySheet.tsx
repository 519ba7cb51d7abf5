import { ChartLine, Download, Eye, Play, Share2, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { kindName, scoreText } from '../../../app/gameNames.ts';
import { GAMES, traitsOf } from '../../../app/gameTraits.ts';
import { dateOfDeal } from '../../../app/play/dailyGame.ts';
import { deleteGame, resumeGame, withGame } from '../../../app/play/fromHistory.ts';
import { openReview, watch } from '../../../app/replay/watch.ts';
import { isAlone } from '../../../app/results/achievements.ts';
import { dayName } from '../../../app/results/wording.ts';
import type { SavedGame, Summary } from '../../../storage/savedGame.ts';
import { formatMoment } from '../../../text/dates.ts';
import { formatHundredths } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';
import { exportGame, shareGame } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { MiniBoard } from '../MiniBoard.tsx';
import { Segmented } from '../Segmented.tsx';
import { StatisticsTab } from './statistics/StatisticsTab.tsx';

const PAGE_GAMES = 20;

/** Where the player is in the list. */
interface Bookmark {
  /** `null` for all games. */
  readonly game: string | null;
  readonly shown: number;
  readonly opened: string | null;
  readonly scrollTop: number;
}

const TOP: Bookmark = { game: null, shown: PAGE_GAMES, opened: null, scrollTop: 0 };

export function HistorySheet(): VNode {
  const [tab, setTab] = useState<'games' | 'statistics'>('games');
  return (
    <>
      <Segmented
        isTabs
        label={say('sheet.history')}
        options={[
          ['games', say('history.games')],
          ['statistics', say('sheet.statistics')],
        ]}
        chosen={tab}
        onChoose={setTab}
      />
      {tab === 'games' ? <GamesTab /> : <StatisticsTab />}
    </>
  );
}

function GamesTab(): VNode | null {
  const { savedGames, navigation } = usePage();
  const [place, setPlace] = useState((navigation.bookmark as Bookmark | undefined) ?? TOP);
  const list = useRef<HTMLUListElement>(null);
  const scroller = (): HTMLElement | null | undefined => list.current?.parentElement;
  // Once the dialog is open, since until then it has nothing to scroll.
  useLayoutEffect(() => queueMicrotask(() => scroller()?.scrollTo(0, place.scrollTop)), []);
  if (!savedGames.summaries) return null;
  const all = [...savedGames.summaries.values()]
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.updatedAt - a.updatedAt);
  if (all.length === 0) return <p class="empty">{say('history.empty')}</p>;
  const games = all.filter(({ header }) => (place.game ?? header.game) === header.game);
  return (
    <>
      <Segmented
        label={say('play.game')}
        options={[
          [null, say('history.all')],
          ...GAMES.map(({ game, words }) => [game, say(words.title)] as const),
        ]}
        chosen={place.game}
        onChoose={(game) => setPlace({ ...TOP, game })}
      />
      <p class="aside">{say('history.count', { count: games.length })}</p>
      <ul class="games" ref={list}>
        {games.slice(0, place.shown).map((game) => {
          const isOpen = place.opened === game.id;
          return (
            <li key={game.id}>
              <Row
                game={game}
                isOpen={isOpen}
                onToggle={() => setPlace({ ...place, opened: isOpen ? null : game.id })}
              />
              {isOpen && (
                <Actions
                  id={game.id}
                  bookmark={() => ({ ...place, scrollTop: scroller()?.scrollTop ?? 0 })}
                />
              )}
            </li>
          );
        })}
      </ul>
      {games.length > place.shown && (
        <More onNear={() => setPlace({ ...place, shown: place.shown + PAGE_GAMES })} />
      )}
    </>
  );
}

function outcomeText({ header, status, ms }: Summary): string {
  if (status !== 'win') return say(status === 'lose' ? 'history.lost' : 'history.unfinished');
  const { isTimed, words } = traitsOf(header);
  return isTimed && ms !== undefined
    ? say('history.solvedIn', { time: formatHundredths(ms) })
    : say(words.won);
}

function Row({ game, isOpen, onToggle }: { game: Summary; isOpen: boolean; onToggle(): unknown }): VNode {
  const { settings, results } = usePage();
  const { header, imported, score, status, grid, firstGrid } = game;
  const day = game.daily ?? dateOfDeal(header);
  const result = results.of(game);
  const isHelped = !isAlone(game, result);
  const alone = (isHelped && !traitsOf(header).isTimed && result?.peaks.own?.score) || score;
  // Solved boards all look alike, and with Speed controls a paused one is not to be studied.
  const showsDeal = traitsOf(header).isTimed && (status === 'win' || settings.get('speedControls'));
  const tags = [
    day && say('history.daily', { date: dayName(day) }),
    (game.retry || result?.retry) && say('history.retry'),
    isHelped && say('play.assisted'),
    imported && say('history.imported'),
    alone !== score && say('history.alone', { score: alone }),
  ].filter(Boolean);
  return (
    <button type="button" class="game-row" aria-expanded={isOpen} onClick={onToggle}>
      <MiniBoard game={header.game} grid={showsDeal ? firstGrid : grid} />
      <span class="game-words">
        <strong>{scoreText(header, score)}</strong>
        <span>
          {kindName(header)} · {outcomeText(game)}
        </span>
        <small>{formatMoment(game.updatedAt)}</small>
        {tags.length > 0 && (
          <span class="game-tags">{tags.map((tag) => [<small key={tag}>{tag}</small>, ' '])}</span>
        )}
      </span>
    </button>
  );
}

function Actions({ id, bookmark }: { id: string; bookmark(): Bookmark }): VNode {
  const page = usePage();
  const { navigation, notices } = page;
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => actions.current?.scrollIntoView({ block: 'nearest' }), []);
  const using = (use: (game: SavedGame) => unknown) => () => withGame(page, id, use);
  const resume = async (game: SavedGame): Promise<void> => {
    await resumeGame(page, game);
    navigation.showPlay();
  };
  const remove = (game: SavedGame): Promise<void> => {
    // The row is about to go, and focus must stay in the dialog.
    document.getElementById('sheet-title')?.focus();
    return deleteGame(page, game);
  };
  return (
    <div class="game-actions" ref={actions}>
      <LabelledButton icon={Play} label={say('history.resume')} onClick={using(resume)} />
      <LabelledButton
        icon={Eye}
        label={say('review.watch')}
        onClick={using((game) => watch(page, game, bookmark()))}
      />
      <LabelledButton
        icon={ChartLine}
        label={say('review.name')}
        onClick={using((game) => openReview(page, game, bookmark()))}
      />
      <LabelledButton
        icon={Share2}
        label={say('history.share')}
        onClick={using(({ session }) => shareGame(notices, session))}
      />
      <LabelledButton
        icon={Download}
        label={say('history.export')}
        onClick={using(({ session }) => exportGame(notices, session))}
      />
      <LabelledButton icon={Trash2} label={say('history.delete')} onClick={using(remove)} />
    </div>
  );
}

/** Rows are made as the list is scrolled, so a long history opens as quickly as a short one. */
function More({ onNear }: { onNear(): unknown }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const element = button.current as HTMLButtonElement;
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && onNear(), {
      root: element.parentElement,
      rootMargin: '400px',
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [onNear]);
  return (
    <button type="button" class="pill" ref={button} onClick={onNear}>
      {say('history.more')}
    </button>
  );
}
