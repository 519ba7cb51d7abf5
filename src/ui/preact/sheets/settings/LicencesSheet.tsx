import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchPart, MissingPart } from '../../../../app/fetchPart.ts';
import { usePage } from '../../context.tsx';

async function fetchLicences(): Promise<string> {
  const response = await fetchPart(fetch('licences.txt'));
  if (!response.ok) throw new MissingPart();
  return response.text();
}

/** A sheet, since a link would leave an installed app with no way back. */
export function LicencesSheet(): VNode {
  const { notices } = usePage();
  const [text, setText] = useState('');
  useEffect(() => {
    fetchLicences().then(setText, (error) => notices.refuse('failed.part', error));
  }, [notices]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: nothing else in it lets a keyboard scroll
    <pre class="licences" lang="en" dir="ltr" tabIndex={0}>
      {text}
    </pre>
  );
}
