const CODE_FENCE = /^\ufeff?```\w*[ \t]*$/gm;

/** Blanks the lines that a chat or a forum puts around pasted text. The others keep their numbers. */
export function withoutCodeFence(text: string): string {
  return text.replace(CODE_FENCE, '');
}
