import { useSignal } from '@preact/signals';
import { Download, FileWarning, FolderOpen } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { backUp } from '../../../app/files/backups.ts';
import { open } from '../../../app/files/open.ts';
import { say } from '../../../text/words.ts';
import { saveFile } from '../../device/saveFile.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';

export function FilesSheet(): VNode {
  const page = usePage();
  const picker = useRef<HTMLInputElement>(null);
  const text = useSignal('');
  const isBusy = useSignal(false);
  const busyWith = async (
    attempt: 'failed.file' | 'failed.backup',
    work: () => Promise<void>,
  ): Promise<void> => {
    isBusy.value = true;
    await work().catch((error) => page.notices.refuse(attempt, error));
    isBusy.value = false;
  };
  const openPicked = async (): Promise<void> => {
    const input = picker.current as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await busyWith('failed.file', () => open(page, file, 'file'));
    // Otherwise picking the same file again would be no change.
    input.value = '';
  };
  const saveBackup = (): Promise<void> =>
    busyWith('failed.backup', async () => void saveFile('backup', 'json', await backUp(page)));

  return (
    <>
      {isBusy.value && <progress aria-label={say('files.working')} />}
      <section>
        <h3>{say('files.open')}</h3>
        <p class="aside">{say('files.formats')}</p>
        <textarea
          aria-label={say('files.text')}
          placeholder="2 2 0 0 / 0 4 0 0 / 0 0 0 0 / 0 0 0 8"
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
          <LabelledButton
            class="pill"
            icon={FolderOpen}
            label={say('files.openFile')}
            onClick={() => picker.current?.click()}
          />
        </div>
        <input type="file" ref={picker} hidden onChange={openPicked} />
      </section>
      <section>
        <h3>{say('files.backup')}</h3>
        <p class="aside">{say('files.aboutBackup')}</p>
        <div class="pills">
          <LabelledButton
            class="pill"
            icon={Download}
            label={say('files.saveBackup')}
            isOff={isBusy.value}
            onClick={saveBackup}
          />
          <LabelledButton
            class="pill"
            icon={FolderOpen}
            label={say('files.restoreBackup')}
            onClick={() => picker.current?.click()}
          />
        </div>
      </section>
      <DamagedData />
    </>
  );
}

function DamagedData(): VNode | null {
  const { connection } = usePage();
  const records = useSignal<readonly unknown[]>([]);
  useEffect(() => {
    void connection.attempt(async (store) => (records.value = await store.damaged()));
  }, [connection, records]);
  if (records.value.length === 0) return null;
  const save = (): void => void saveFile('damaged', 'json', JSON.stringify(records.value));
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
