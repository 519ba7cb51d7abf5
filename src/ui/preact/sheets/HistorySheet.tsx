import { useSignal } from '@preact/signals';
import { ChartLine, Download, Eye, Play, Share2, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { kindName, scoreText } from '../../../app/gameNames.ts';
import { deleteGame, withGame } from '../../../app/play/fromHistory.ts';
import { Viewer } from '../../../app/replay/viewer.ts';
import { historyOf, outcomeText, standingOf } from '../../../app/results/history.ts';
import type { SavedGame, Summary } from '../../../storage/savedGame.ts';
import { formatMoment } from '../../../text/dates.ts';
import { say } from '../../../text/words.ts';
import { exportGame, shareGame } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { MiniBoard } from './MiniBoard.tsx';

const PAGE_GAMES = 20;

export function HistorySheet(): VNode | null {
  const { summaries } = usePage().savedGames;
  const shown = useSignal(PAGE_GAMES);
  const opened = useSignal<string | null>(null);
  if (!summaries) return null;
  const games = historyOf(summaries.values());
  if (games.length === 0) return <p class="empty">{say('history.empty')}</p>;
  return (
    <>
      <p class="aside">{say('history.count', { count: games.length })}</p>
      <ul class="games">
        {games.slice(0, shown.value).map((game) => (
          <li key={game.id}>
            <Row
              game={game}
              isOpen={opened.value === game.id}
              onToggle={() => (opened.value = opened.value === game.id ? null : game.id)}
            />
            {opened.value === game.id && <Actions id={game.id} />}
          </li>
        ))}
      </ul>
      {games.length > shown.value && <More onNear={() => (shown.value += PAGE_GAMES)} />}
    </>
  );
}

function Row({ game, isOpen, onToggle }: { game: Summary; isOpen: boolean; onToggle(): unknown }): VNode {
  const { header, updatedAt, imported, daily } = game;
  const tags = [
    daily && say('history.daily'),
    header.assisted && say('history.assisted'),
    imported && say('history.imported'),
  ].filter(Boolean);
  return (
    <button type="button" class="game-row" aria-expanded={isOpen} onClick={onToggle}>
      <MiniBoard game={game} />
      <span class="game-words">
        <strong>{scoreText(header, standingOf(game).score)}</strong>
        <span>
          {kindName(header)} · {outcomeText(game)}
        </span>
        <small>{[formatMoment(updatedAt), ...tags].join(' · ')}</small>
      </span>
    </button>
  );
}

function Actions({ id }: { id: string }): VNode {
  const page = usePage();
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => actions.current?.scrollIntoView({ block: 'nearest' }), []);
  const using = (use: (game: SavedGame) => unknown) => () => withGame(page, id, use);
  const resume = async (): Promise<void> => {
    await page.play.resume(id);
    page.navigation.showPlay();
  };
  const watch = (game: SavedGame): Viewer => {
    const viewer = new Viewer(game, page.notices);
    page.navigation.watch(viewer);
    return viewer;
  };
  const remove = (game: SavedGame): Promise<void> => {
    // The row is about to go, and focus must stay in the dialog.
    document.getElementById('sheet-title')?.focus();
    return deleteGame(page, game);
  };
  return (
    <div class="game-actions" ref={actions}>
      <LabelledButton icon={Play} label={say('history.resume')} onClick={using(resume)} />
      <LabelledButton icon={Eye} label={say('history.watch')} onClick={using(watch)} />
      <LabelledButton
        icon={ChartLine}
        label={say('play.review')}
        onClick={using((game) => watch(game).startReview())}
      />
      <LabelledButton
        icon={Share2}
        label={say('history.share')}
        onClick={using(({ session }) => shareGame(page.notices, session))}
      />
      <LabelledButton
        icon={Download}
        label={say('history.export')}
        onClick={using(({ session }) => exportGame(page.notices, session))}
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
