import type { VNode } from 'preact';
import { gameName, scoreText } from '../../../app/gameNames.ts';
import { GAMES, isSameKind, type Kind } from '../../../app/gameTraits.ts';
import { SIZES } from '../../../engine/header.ts';
import { say } from '../../../text/words.ts';
import { usePage } from '../context.tsx';

export function KindSheet(): VNode {
  return (
    <>
      {GAMES.map(({ game }) => (
        <section key={game}>
          <h3>{gameName({ game })}</h3>
          <div class="sizes">
            {SIZES.map((size) => (
              <SizeButton key={size} game={game} size={size} />
            ))}
          </div>
        </section>
      ))}
      <p class="aside">{say('kind.about')}</p>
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
    page.navigation.showPlay();
  };
  return (
    <button type="button" aria-pressed={isCurrent} onClick={choose}>
      <span class="unseen">{gameName(kind)} </span>
      <strong>{say('game.size', { size: kind.size })}</strong>
      {waiting?.length ? <small>{scoreText(kind, waiting.score)}</small> : null}
    </button>
  );
}
