import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const STYLE_SHEET = /<link rel="stylesheet"[^>]*href="\.\/([^"]+)"[^>]*>/;

function policyOf(style: string): string {
  const hash = createHash('sha256').update(style).digest('base64');
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'sha256-${hash}'`,
    ...['img', 'font', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Puts the first screen's styles in the page, which saves a round trip, under a strict content security policy. */
export function sealedPage(): Plugin {
  return {
    name: 'sealed-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const [link = '', file = ''] = html.match(STYLE_SHEET) ?? [];
        const sheet = bundle[file];
        if (sheet?.type !== 'asset') throw new Error('expected index.html to link a built style sheet');
        delete bundle[file];
        const style = String(sheet.source).trim().replaceAll('url(./', 'url(./assets/');
        const policy = `<meta http-equiv="Content-Security-Policy" content="${policyOf(style)}" />`;
        return html
          .replace(link, () => `<style>${style}</style>`)
          .replace('<title>', `${policy}\n    <title>`);
      },
    },
  };
}
