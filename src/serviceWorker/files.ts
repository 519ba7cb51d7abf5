export interface BuiltFile {
  readonly url: string;
  readonly integrity: string;
}

export async function integrityOf(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** The page is built in this form, so that it is known again after a host such as Netlify has added a comment. */
export function withoutComments(html: string): string {
  return html.replace(/\s*<!--.*?-->\s*/gs, '').trim();
}

/** The tag of a language's file, such as `pt-BR`. Any other file has none. */
export function languageOf({ url }: { readonly url: string }): string | undefined {
  return url.match(/assets\/languages\/([\w-]+)-[\w-]{8}\.js$/)?.[1];
}
