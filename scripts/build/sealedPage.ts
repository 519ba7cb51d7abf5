import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { EARLY_OPEN } from './earlyOpen.ts';

const STYLE_SHEET = /<link rel="stylesheet"[^>]*href="\.\/([^"]+)"[^>]*>/;

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function policyOf(style: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' ${hashOf(EARLY_OPEN)}`,
    `style-src 'self' ${hashOf(style)}`,
    ...['img', 'font', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Puts in the page what should not wait for another request, under a strict content security policy. */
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
          .replace(link, () => `<script>${EARLY_OPEN}</script>\n<style>${style}</style>`)
          .replace('<title>', `${policy}\n    <title>`);
      },
    },
  };
}
