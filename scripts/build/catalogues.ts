import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { FIRST_SECTIONS, type MessageId } from '../../src/text/messages.ts';
import { LETTERS } from './typeface.ts';

type Catalogue = Readonly<Record<MessageId, string>>;

const FOLDER = fileURLToPath(new URL('../../src/text/catalogues', import.meta.url));
/** The build writes this section into the page and the manifest, which all players share. It stays English. */
export const BUILT_IN_SECTION = 'page';

export const TAGS = readdirSync(FOLDER).filter((name) => !name.startsWith('.'));

/** A language is a folder, with a file for each area of the app. */
function filesOf(tag: string): string[] {
  return readdirSync(join(FOLDER, tag))
    .filter((file) => file.endsWith('.json'))
    .map((file) => join(FOLDER, tag, file));
}

export function catalogueOf(tag: string): Catalogue {
  return Object.assign({}, ...filesOf(tag).map((file) => JSON.parse(readFileSync(file, 'utf8'))));
}

export const ENGLISH = catalogueOf('en');

/** A module of compiled messages, so that the page needs no parser. */
export function moduleOf(
  messages: [id: string, message: string][],
  mapText?: (text: string) => string,
): string {
  const compiled = messages.map(([id, message]) => [id, compileMessageOrThrow(message, mapText)]);
  return `export default ${JSON.stringify(Object.fromEntries(compiled))}`;
}

function englishPart(part: string): string {
  const partOf = (id: string): string => {
    const [section] = id.split('.');
    if (section === BUILT_IN_SECTION || section === 'language') return 'none';
    return FIRST_SECTIONS.some((first) => first === section) ? 'first' : 'later';
  };
  return moduleOf(Object.entries(catalogueOf('en')).filter(([id]) => partOf(id) === part));
}

/** A language is set in our typeface only if that has every one of its letters, so that no word mixes two. */
export function hasTypeface(catalogue: Catalogue): boolean {
  return [...Object.values(catalogue).join('')].every(
    (letter) => LETTERS.includes(letter) || /\s/.test(letter),
  );
}

function languageList(): string {
  const rows = TAGS.map((tag) => {
    const catalogue = catalogueOf(tag);
    const facts = {
      tag,
      name: catalogue['language.name'],
      direction: catalogue['language.direction'],
      hasTypeface: hasTypeface(catalogue),
    };
    return `{ ...${JSON.stringify(facts)}${tag === 'en' ? '' : `, load: () => import('virtual:language/${tag}')`} }`;
  });
  return `export default [${rows}]`;
}

/** Serves the modules that src/text/compiled.d.ts declares, and fills each `%message.id%` in index.html. */
export function catalogues(): Plugin {
  return {
    name: 'catalogues',
    resolveId: (id) => (/^virtual:(english|language)/.test(id) ? `\0${id}` : null),
    load(id) {
      const [, kind, name = ''] = /^\0virtual:(english|languages?)\/?(.*)/.exec(id) ?? [];
      if (!kind) return null;
      for (const file of TAGS.flatMap(filesOf)) this.addWatchFile(file);
      if (kind === 'languages') return languageList();
      return kind === 'english' ? englishPart(name) : moduleOf(Object.entries(catalogueOf(name)));
    },
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => html.replace(/%(\w+\.\w+)%/g, (_, id: MessageId) => ENGLISH[id]),
    },
  };
}
