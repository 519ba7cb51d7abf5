export interface BuiltFile {
  readonly url: string;
  readonly integrity: string;
}

export async function integrityOf(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** The tag of a language's file, such as `pt-BR`. Any other file has none. */
export function languageOf({ url }: { readonly url: string }): string | undefined {
  return url.match(/assets\/languages\/([\w-]+)-[\w-]{8}\.js$/)?.[1];
}
