import type { VNode } from 'preact';
import { showPlay } from '../../../app/app.ts';
import { GAMES, isSameKind, type Kind, traitsOf } from '../../../app/gameTraits.ts';
import { SIZES } from '../../../engine/header.ts';
import { scoreText } from '../../../text/numbers.ts';
import { usePage } from '../context.tsx';

export function KindSheet(): VNode {
  return (
    <>
      {GAMES.map(({ game, title }) => (
        <section key={game}>
          <h3>{title}</h3>
          <div class="sizes">
            {SIZES.map((size) => (
              <SizeButton key={size} game={game} size={size} />
            ))}
          </div>
        </section>
      ))}
      <p class="aside">Each game and size keeps its own game in progress and its own bests.</p>
    </>
  );
}

function SizeButton(kind: Kind): VNode {
  const page = usePage();
  const { play, currentGames, savedGames } = page;
  const isCurrent = isSameKind(kind, play.kind);
  const waiting = savedGames.summaries?.get(currentGames.get('current', kind) ?? '');
  const choose = async (): Promise<void> => {
    if (!isCurrent) await play.switchTo(kind);
    showPlay(page);
  };
  return (
    <button type="button" aria-pressed={isCurrent} onClick={choose}>
      <span class="unseen">{traitsOf(kind.game).title} </span>
      <strong>
        {kind.size}×{kind.size}
      </strong>
      {waiting?.length ? <small>{scoreText(kind, waiting.score)}</small> : null}
    </button>
  );
}
