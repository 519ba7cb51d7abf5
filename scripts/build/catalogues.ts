import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { FIRST_SECTIONS, type MessageId } from '../../src/text/messages.ts';

const ENGLISH_FILE = fileURLToPath(new URL('../../src/text/catalogues/en.json', import.meta.url));
const PREFIX = 'virtual:english/';
/** The build writes this section into the page and the manifest, so no script needs it. */
const BUILT_IN_SECTION = 'page';

function readCatalogue(file: string): Record<MessageId, string> {
  return JSON.parse(readFileSync(file, 'utf8'));
}

export const ENGLISH = readCatalogue(ENGLISH_FILE);

function partOf(id: string): string | null {
  const [section] = id.split('.');
  if (section === BUILT_IN_SECTION) return null;
  return FIRST_SECTIONS.some((first) => first === section) ? 'first' : 'later';
}

/** Compiles the messages, so that the page needs no parser, and fills each `%message.id%` in index.html. */
export function catalogues(): Plugin {
  return {
    name: 'catalogues',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      this.addWatchFile(ENGLISH_FILE);
      const messages = Object.entries(readCatalogue(ENGLISH_FILE))
        .filter(([name]) => id === `\0${PREFIX}${partOf(name)}`)
        .map(([name, message]) => [name, compileMessageOrThrow(message)]);
      return `export default ${JSON.stringify(Object.fromEntries(messages))}`;
    },
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => html.replace(/%(\w+\.\w+)%/g, (_, id: MessageId) => ENGLISH[id]),
    },
  };
}
