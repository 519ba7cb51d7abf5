import { build } from 'vite';
import { expect, it } from 'vitest';
import { chunkFileName } from '../../scripts/build/serviceWorker.ts';
import { languageOf } from '../../src/serviceWorker/files.ts';

it("reads each language's tag from the name that the build gives its file", async () => {
  const parts = ['virtual:language/de', 'virtual:language/pt-BR', 'virtual:other/de'];
  const entry = parts.map((id) => `import('${id}').then(console.log);`).join('');
  const virtual = {
    name: 'virtual',
    resolveId: (id) => (id.startsWith('virtual:') ? `\0${id}` : null),
    load: {
      filter: { id: /virtual:/ },
      handler: (id) => (id === '\0virtual:entry' ? entry : `export default ${JSON.stringify(id)}`),
    },
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [virtual],
    build: {
      write: false,
      rolldownOptions: { input: 'virtual:entry', output: { chunkFileNames: chunkFileName } },
    },
  });
  expect(output.flatMap(({ fileName }) => languageOf({ url: fileName }) ?? []).sort()).toEqual([
    'de',
    'pt-BR',
  ]);
});
