import type { VNode } from 'preact';
import { say } from '../../../../text/words.ts';

export function InstallSheet(): VNode {
  return (
    <>
      <p>{say('install.about')}</p>
      <ol class="steps">
        <li>{say('install.share')}</li>
        <li>{say('install.choose')}</li>
        <li>{say('install.add')}</li>
      </ol>
      <p class="aside">{say('install.apart')}</p>
    </>
  );
}
