import type { VNode } from 'preact';
import type { Preview } from '../../app/coached/preview.ts';
import { say } from '../../text/words.ts';
import { TextButton } from './buttons.tsx';

export function PreviewPanel({ preview }: { preview: Preview }): VNode {
  const { headline, detail } = preview.remark.words();
  return (
    <section class="panel preview" aria-label={preview.title?.text}>
      <p class="coach-words" role="status">
        {!preview.remark.marks.played && <strong>{headline}</strong>} <span>{detail}</span>
      </p>
      <div class="actions">
        <TextButton isPrimary label={say('coached.backToGame')} onClick={() => preview.obey()} />
      </div>
    </section>
  );
}
