import { useSignal } from '@preact/signals';
import { Download, FileWarning, FolderOpen } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { open } from '../../../app/commands.ts';
import { backUp } from '../../../app/files/backups.ts';
import { saveFile } from '../../device/sharing.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';

export function FilesSheet(): VNode {
  const page = usePage();
  const picker = useRef<HTMLInputElement>(null);
  const text = useSignal('');
  const isBusy = useSignal(false);
  const busyWith = async (attempt: string, work: () => Promise<void>): Promise<void> => {
    isBusy.value = true;
    await work().catch((error) => page.notices.refuse(attempt, error));
    isBusy.value = false;
  };
  const openPicked = async (): Promise<void> => {
    const input = picker.current as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await busyWith('open that file', () => open(page, file, 'file'));
    // Otherwise picking the same file again would be no change.
    input.value = '';
  };
  const saveBackup = (): Promise<void> =>
    busyWith('make a backup', async () => saveFile('backup', 'json', await backUp(page)));

  return (
    <>
      {isBusy.value && <progress aria-label="Working" />}
      <section>
        <h3>Open a game</h3>
        <p class="aside">
          A Tileslide log or link, a board as text, a Tatham ID, a slidysim solution or a 2048verse replay.
          You can also drop or paste one on the game.
        </p>
        <textarea
          aria-label="Text to open"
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
            Open this text
          </button>
          <LabelledButton
            class="pill"
            icon={FolderOpen}
            label="Open a file"
            onClick={() => picker.current?.click()}
          />
        </div>
        <input type="file" ref={picker} hidden onChange={openPicked} />
      </section>
      <section>
        <h3>Backup</h3>
        <p class="aside">
          All your games and settings in one file. Restoring adds to what is on this device.
        </p>
        <div class="pills">
          <LabelledButton
            class="pill"
            icon={Download}
            label="Save a backup"
            isOff={isBusy.value}
            onClick={saveBackup}
          />
          <LabelledButton
            class="pill"
            icon={FolderOpen}
            label="Restore a backup"
            onClick={() => picker.current?.click()}
          />
        </div>
      </section>
      <DamagedData />
    </>
  );
}

function DamagedData(): VNode | null {
  const { vault } = usePage();
  const records = useSignal<readonly unknown[]>([]);
  useEffect(() => {
    void vault.attempt(async (store) => (records.value = await store.damaged()));
  }, [vault, records]);
  if (records.value.length === 0) return null;
  const save = (): void => saveFile('damaged', 'json', JSON.stringify(records.value));
  return (
    <section>
      <h3>Damaged data</h3>
      <p class="aside">Saved games that were found damaged, exactly as they were found.</p>
      <div class="pills">
        <LabelledButton class="pill" icon={FileWarning} label="Export damaged data" onClick={save} />
      </div>
    </section>
  );
}
