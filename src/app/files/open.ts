import { fetchPart } from '../fetchPart.ts';
import type { Importer } from './importing.ts';

const FAILURES = { file: 'failed.file', text: 'failed.text', link: 'failed.link' } as const;

/** Opens a file or text, with readers that are fetched at the first need. */
export async function open(
  parts: Importer,
  content: Blob | string,
  source: keyof typeof FAILURES,
): Promise<void> {
  try {
    const { openContent } = await fetchPart(import('./importing.ts'));
    await openContent(parts, content);
  } catch (error) {
    await parts.notices.refuse(FAILURES[source], error);
  }
}
