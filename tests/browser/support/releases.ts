import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BUILT_APP, serveSite } from '../../../scripts/browser/site.ts';
import { integrityOf } from '../../../src/serviceWorker/files.ts';
import { test as base } from './fixtures.ts';

const FILE_LIST = /\[\{"integrity".*?\}\]/;
/** Planted beside the app's own. */
const LANGUAGES = ['eo', 'la', 'nl-BE'];

export const languageFile = (tag, release) => `assets/languages/${tag}-release${release}.js`;

/** Replaces all in a folder with the build as release 1 to 9, whose scripts have new names, but for PixiJS. */
async function publish(folder, release) {
  const ours = readdirSync(join(BUILT_APP, 'assets'), { recursive: true }).filter((path) =>
    /^(?!pixi).*\.(js|css)$/.test(path),
  );
  const names = ours.map((path) => basename(path));
  const renamed = (text) =>
    names.reduce((edited, name) => edited.replaceAll(name, name.replace(/.\./, `${release}.`)), text);
  const built = (file) => readFileSync(join(BUILT_APP, file), 'utf8');
  const write = (file, text) => writeFileSync(join(folder, file), text);

  rmSync(folder, { recursive: true, force: true });
  const filter = (path) => !names.includes(basename(path));
  cpSync(BUILT_APP, folder, { recursive: true, filter });
  for (const file of ours) write(`assets/${renamed(file)}`, renamed(built(`assets/${file}`)));
  write('index.html', `${renamed(built('index.html'))}<meta name="release" content="${release}">`);
  mkdirSync(join(folder, 'assets/languages'), { recursive: true });
  for (const tag of LANGUAGES) write(languageFile(tag, release), `export default '${tag} ${release}';`);

  const urls = JSON.parse(built('sw.js').match(FILE_LIST)[0])
    .map(({ url }) => renamed(url))
    .concat(LANGUAGES.map((tag) => languageFile(tag, release)));
  const files = await Promise.all(
    urls.map(async (url) => ({ integrity: await integrityOf(readFileSync(join(folder, url))), url })),
  );
  write('sw.js', built('sw.js').replace(FILE_LIST, JSON.stringify(files)));
}

/** Its site serves release 1, and can publish others. */
export const test = base.extend({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use, info) => {
    const folder = info.outputPath('site');
    await publish(folder, 1);
    const site = await serveSite(folder);
    await use({ ...site, folder, publish: (release) => publish(folder, release) });
    await site.stop();
  },
});
