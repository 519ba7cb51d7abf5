import type { VNode } from 'preact';
import { GAMES } from '../../../../app/gameTraits.ts';
import { say } from '../../../../text/words.ts';
import { TextButton } from '../../buttons.tsx';
import { usePage } from '../../context.tsx';

const KEYS = [
  ['help.move', 'help.moveKeys'],
  ['play.undo', 'help.undoKeys'],
  ['play.redo', 'help.redoKeys'],
  ['play.hint', 'help.hintKeys'],
] as const;

export function HelpSheet(): VNode {
  const { navigation } = usePage();
  return (
    <>
      {GAMES.map(({ game, words }) => (
        <section key={game}>
          <h3>{say(words.title)}</h3>
          <p>{say(words.rules)}</p>
        </section>
      ))}
      {matchMedia('(any-pointer: coarse)').matches && (
        <section>
          <h3>{say('help.touch')}</h3>
          <p>{say('help.byTouch')}</p>
        </section>
      )}
      <section class="keyboard-help">
        <h3>{say('help.keys')}</h3>
        <p>{say('help.byMouse')}</p>
        <dl class="keys">
          {KEYS.map(([action, keys]) => (
            <div key={action}>
              <dt>{say(action)}</dt>
              <dd>{say(keys)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <TextButton label={say('help.learn')} isPrimary onClick={() => navigation.openSheet('learn')} />
      <p class="aside">{say('play.aboutAssisted')}</p>
      <p class="aside">{say('help.credit')}</p>
      <TextButton label={say('sheet.licences')} onClick={() => navigation.openSheet('licences')} />
    </>
  );
}
