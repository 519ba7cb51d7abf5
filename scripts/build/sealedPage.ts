import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { withoutComments } from '../../src/serviceWorker/files.ts';
import { mustReplace } from './mustReplace.ts';

const STYLE_SHEET = /<link rel="stylesheet"[^>]*href="\.\/([^"]+)"[^>]*>/;
const INDENTS = /(?<=>)\n\s*(?=<)/g;

export function inlineScriptsOf(html: string): string[] {
  return html.match(/(?<=<script>).*?(?=<\/script>)/gs) ?? [];
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function policyOf(scripts: readonly string[], style: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' ${scripts.map(hashOf).join(' ')}`,
    `style-src 'self' ${hashOf(style)}`,
    ...['img', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Puts the styles in the page, so that they wait for no request, under a strict content security policy. */
export function sealedPage(): Plugin {
  return {
    name: 'sealed-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(page, { bundle = {} }) {
        const html = withoutComments(mustReplace(page, INDENTS, ''));
        const [link = '', file = ''] = html.match(STYLE_SHEET) ?? [];
        const sheet = bundle[file];
        if (sheet?.type !== 'asset') throw new Error('expected index.html to link a built style sheet');
        delete bundle[file];
        // Or Vite would have lazy chunks fetch it first, and fail for want of it.
        for (const chunk of Object.values(bundle)) {
          if (chunk.type === 'chunk') chunk.viteMetadata?.importedCss.delete(file);
        }
        const style = String(sheet.source).trim();
        const policy = policyOf(inlineScriptsOf(html), style);
        const edits = [
          [link, ''],
          ['</head>', `<style>${style}</style></head>`],
          // An empty frame before the board would only delay it. Vite drops this attribute from index.html.
          ['<script type="module"', '<script type="module" blocking="render"'],
          ['<title>', `<meta http-equiv="Content-Security-Policy" content="${policy}" /><title>`],
        ] as const;
        return edits.reduce((edited, [text, replacement]) => mustReplace(edited, text, replacement), html);
      },
    },
  };
}
