import type { VNode } from 'preact';

export function InstallSheet(): VNode {
  return (
    <>
      <p>On an iPhone or iPad, Tileslide installs from the browser's Share menu, and then plays offline.</p>
      <ol class="steps">
        <li>
          Tap <strong>Share</strong> in the browser's toolbar.
        </li>
        <li>
          Choose <strong>Add to Home Screen</strong>.
        </li>
        <li>
          Tap <strong>Add</strong>.
        </li>
      </ol>
      <p class="aside">
        The installed app keeps its games apart from the browser's. To bring yours along, save a backup here
        and restore it there.
      </p>
    </>
  );
}
