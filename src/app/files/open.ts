import { isInputError } from '../../engine/inputError.ts';
import { fetchPart } from '../fetchPart.ts';
import type { Importer } from './importing.ts';

const FAILURES = {
  file: 'failed.file',
  text: 'failed.text',
  link: 'failed.link',
  backup: 'failed.restore',
} as const;

/** Opens a file or text, with readers that are fetched at the first need. As a `backup`, nothing else opens. */
export async function open(
  parts: Importer,
  content: Blob | string,
  source: keyof typeof FAILURES,
): Promise<void> {
  parts.notices.forgetFailure();
  try {
    const { openContent } = await fetchPart(import('./importing.ts'));
    await openContent(parts, content, source === 'backup').catch(async (fault) => {
      if (source === 'backup' || !isInputError(fault)) throw fault;
      const { openRefused } = await fetchPart(import('./refused.ts'));
      await openRefused(parts, content, fault);
    });
  } catch (error) {
    await parts.notices.refuse(FAILURES[source], error);
  }
}
