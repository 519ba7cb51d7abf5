import { useSignal } from '@preact/signals';
import { Download, FileWarning, FolderOpen } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { backUp } from '../../../app/files/backUp.ts';
import { open } from '../../../app/files/open.ts';
import { say } from '../../../text/words.ts';
import { offerFile } from '../../device/sharing.ts';
import type { Page } from '../../page.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';

export function FilesSheet(): VNode {
  return (
    <>
      <OpenGame />
      <Backup />
      <DamagedData />
    </>
  );
}

function FilePicker({ label, source }: { label: string; source: 'file' | 'backup' }): VNode {
  const page = usePage();
  const picker = useRef<HTMLInputElement>(null);
  const openPicked = async (): Promise<void> => {
    const input = picker.current as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await open(page, file, source);
    // Otherwise picking the same file again would be no change.
    input.value = '';
  };
  return (
    <>
      <LabelledButton class="pill" icon={FolderOpen} label={label} onClick={() => picker.current?.click()} />
      <input type="file" ref={picker} hidden onChange={openPicked} />
    </>
  );
}

function OpenGame(): VNode {
  const page = usePage();
  const text = useSignal('');
  return (
    <section>
      <h3>{say('files.open')}</h3>
      <p class="aside">{say('files.about')}</p>
      <textarea
        aria-label={say('files.text')}
        placeholder="2 2 0 0 / 0 4 0 0 / 0 0 0 0 / 0 0 0 8"
        dir="ltr"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
      <div class="pills">
        <button
          type="button"
          class="pill primary"
          disabled={!text.value.trim()}
          onClick={() => open(page, text.value, 'text')}
        >
          {say('files.openText')}
        </button>
        <FilePicker label={say('files.openFile')} source="file" />
      </div>
      <details>
        <summary>{say('files.which')}</summary>
        <p class="aside">{say('files.formats')}</p>
      </details>
    </section>
  );
}

/** A backup that lacks something is saved only if the player, told so, still wants it. */
async function saveBackup(page: Page): Promise<void> {
  const { notices } = page;
  notices.forgetFailure();
  const { text, games, isWhole, isTooLarge } = await backUp(page);
  const save = (): Promise<void> => offerFile(notices, 'backup', 'json', text);
  if (isWhole && !isTooLarge) return save();
  notices.show({
    text: () => say(isTooLarge ? 'files.tooMany' : 'files.partialBackup', { count: games }),
    ...(games > 0 && { action: { label: () => say('files.saveAnyway'), run: save } }),
    stays: 'until the next',
  });
}

function Backup(): VNode {
  const page = usePage();
  const isBusy = useSignal(false);
  const save = async (): Promise<void> => {
    isBusy.value = true;
    await saveBackup(page).catch((error) => page.notices.refuse('failed.backup', error));
    isBusy.value = false;
  };
  return (
    <section>
      <h3>{say('files.backup')}</h3>
      <p class="aside">{say('files.aboutBackup')}</p>
      <div class="pills">
        <LabelledButton
          class="pill"
          icon={Download}
          label={say('files.saveBackup')}
          isOff={isBusy.value}
          onClick={save}
        />
        <FilePicker label={say('files.restoreBackup')} source="backup" />
      </div>
      {isBusy.value && <progress aria-label={say('files.working')} />}
    </section>
  );
}

function DamagedData(): VNode | null {
  const { connection, notices } = usePage();
  const rows = useSignal<readonly unknown[]>([]);
  useEffect(() => {
    void connection.attempt(async (store) => (rows.value = await store.damaged()));
  }, [connection, rows]);
  if (rows.value.length === 0) return null;
  const save = (): Promise<void> => offerFile(notices, 'damaged', 'json', JSON.stringify(rows.value));
  return (
    <section>
      <h3>{say('files.damaged')}</h3>
      <p class="aside">{say('files.aboutDamaged')}</p>
      <div class="pills">
        <LabelledButton class="pill" icon={FileWarning} label={say('files.exportDamaged')} onClick={save} />
      </div>
    </section>
  );
}
