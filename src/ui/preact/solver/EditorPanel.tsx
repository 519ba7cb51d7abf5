import { ClipboardPaste, Delete, Trash2, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Words } from '../../../app/coach/hintWords.ts';
import { open } from '../../../app/files/open.ts';
import { kindName } from '../../../app/gameNames.ts';
import { GAMES, isSameKind, type Kind } from '../../../app/gameTraits.ts';
import type { Editor } from '../../../app/solver/editor.ts';
import { solve } from '../../../app/solver/open.ts';
import { cellAfter, isSameCell } from '../../../app/solver/tiles.ts';
import { valueAt } from '../../../engine/events.ts';
import { SIZES } from '../../../engine/header.ts';
import { labelOf } from '../../../look/geometry.ts';
import { describeInputError } from '../../../text/inputErrors.ts';
import { say } from '../../../text/words.ts';
import type { Page } from '../../page.ts';
import { find, focusBoard } from '../../plain/bind.ts';
import { IconButton, TextButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { Icon } from '../Icon.tsx';
import { useKeys } from './useKeys.ts';

const DIGIT = /^\d$/;
const KINDS = GAMES.flatMap(({ game }) => SIZES.map((size) => ({ game, size })));
/** About as wide as a key is drawn, which decides whether its figures are shortened. */
const KEY_PX = 48;
const KEYS_IN_THREE_ROWS = 18;
const LARGEST_KEY_LABEL = 0.36;

function wordsOf({ sketch: { doubt }, fault, missingTile, tileSet, isEmpty }: Editor): Words {
  const cause = doubt && describeInputError(doubt.fault);
  if (missingTile) {
    const headline = say('solver.tapWhere', { tile: missingTile });
    return { headline, detail: cause ?? (isEmpty ? '' : say('solver.takeOff')) };
  }
  if (fault && !doubt?.cells.length)
    return { headline: say('solver.unsolvable'), detail: say('solver.compare') };
  if (cause) return { headline: say('solver.check'), detail: cause };
  if (tileSet.hasEachOnce) return { headline: say('solver.ready'), detail: say('solver.takeOff') };
  return { headline: '', detail: say('solver.choose') };
}

async function paste(page: Page): Promise<void> {
  try {
    await open(page, await navigator.clipboard.readText(), 'text');
  } catch {
    page.notices.show({ text: () => say('solver.pasteRefused') });
  }
}

export function EditorPanel({ editor }: { editor: Editor }): VNode {
  const page = usePage();
  const { headline, detail } = wordsOf(editor);
  const { cursor, sketch } = editor;
  const value = valueAt(sketch.grid, cursor);
  const finish = (): unknown => editor.isReady && solve(page, editor.sketch);
  const hasNotice = page.notices.shown.value.length > 0;
  // The board gives way to these, and the oldest Firefox has no `:has()` to tell.
  useLayoutEffect(() => {
    const screen = find(document, '.screen');
    const keys = screen.querySelector('.tile-keys')?.childElementCount ?? 0;
    screen.classList.toggle('with-keys', keys > 0);
    screen.classList.toggle('with-many-keys', keys > KEYS_IN_THREE_ROWS);
    screen.classList.toggle('with-headline', !!headline);
    screen.classList.toggle('with-notice', hasNotice);
  });
  useKeys((key) => {
    const isAtEnd = isSameCell(editor.cursor, cellAfter(editor.cursor, editor.kind.size));
    if (DIGIT.test(key)) return editor.type(key);
    if (key === 'Backspace' || key === 'Delete') return editor.erase();
    if (key === 'Enter' && isAtEnd) return finish();
    return [' ', ',', '/', 'Enter'].includes(key) && editor.endNumber();
  });
  return (
    <section class="panel solver" data-state="editing" aria-label={say('solver.name')}>
      <p class="coach-words" role="status">
        {headline && <strong>{headline}</strong>} <span>{detail}</span>
      </p>
      <p class="unseen" aria-live="polite">
        {editor.marks.goal &&
          say(value ? 'board.tile' : 'board.empty', { value, row: cursor[0], column: cursor[1] })}
      </p>
      {!editor.tileSet.hasEachOnce && <TileKeys editor={editor} />}
      <div class="actions">
        <KindChoice editor={editor} />
        <IconButton icon={ClipboardPaste} label={say('solver.paste')} onClick={() => paste(page)} />
        {editor.isEmpty && editor.canUndo ? (
          <IconButton icon={Undo2} label={say('play.undo')} onClick={() => editor.undo()} />
        ) : (
          <IconButton
            icon={Trash2}
            label={say('solver.clear')}
            isOff={editor.isEmpty}
            onClick={() => editor.clear()}
          />
        )}
        <TextButton isPrimary label={say('solver.solve')} isOff={!editor.isReady} onClick={finish} />
      </div>
    </section>
  );
}

function KindChoice({ editor }: { editor: Editor }): VNode {
  const isByPointer = useRef(false);
  return (
    <select
      aria-label={say('sheet.kind')}
      value={KINDS.findIndex((kind) => isSameKind(kind, editor.kind))}
      onPointerDown={() => (isByPointer.current = true)}
      onBlur={() => (isByPointer.current = false)}
      onChange={({ currentTarget }) => {
        editor.changeKind(KINDS[currentTarget.selectedIndex] as Kind);
        if (isByPointer.current) focusBoard();
      }}
      onKeyDown={(event) => {
        // A digit is a tile, and must not look for an option.
        if (!DIGIT.test(event.key)) return;
        event.preventDefault();
        focusBoard();
        editor.type(event.key);
      }}
    >
      {KINDS.map((kind, index) => (
        <option key={kindName(kind)} value={index}>
          {kindName(kind)}
        </option>
      ))}
    </select>
  );
}

/** Each takes every tap, since a board has runs of equal tiles. */
function TileKeys({ editor }: { editor: Editor }): VNode {
  const lookOf = usePage().lookOf.value;
  const press =
    (act: () => void) =>
    ({ detail: isByPointer }: MouseEvent): void => {
      act();
      // Or the Space between two typed tiles would press it again.
      if (isByPointer) focusBoard();
    };
  return (
    <div class="tile-keys" dir="ltr">
      <button
        type="button"
        class="cycles"
        aria-label={say('solver.erase')}
        onClick={press(() => editor.erase())}
      >
        <Icon icon={Delete} />
      </button>
      {editor.tileSet.tiles.map((tile) => {
        const { fill, ink, outline } = lookOf(tile, [1, 1]);
        const { text, scale } = labelOf(tile, KEY_PX);
        return (
          <button
            type="button"
            class="cycles"
            key={tile}
            style={{
              background: fill,
              color: ink,
              borderColor: outline,
              fontSize: `${KEY_PX * Math.min(scale, LARGEST_KEY_LABEL)}px`,
            }}
            onClick={press(() => editor.enter(tile))}
          >
            {text}
          </button>
        );
      })}
    </div>
  );
}
