import { numberIn } from './cells.ts';

const BAR = /[|│┃║]/;
const RULE = /^[\s+\-_=:|─-╿]*$/;
/** A row of empty cells has no such run, even as `|____|`. */
const RUN = /--|:-|==|[─━═]|^(?=.*___)[^|]*$/;

/** The same lines, with a box's rules blanked and its rows parted by tabs. */
export function withoutBox(framed: readonly string[]): string[] {
  const lines = framed.map((line) => (RULE.test(line) && RUN.test(line) ? '' : line));
  const cut = lines.map((line) => line.split(BAR).map((part) => part.replace(/[\s_><]/g, ' ').trim()));
  const isRow = (parts: string[]): boolean =>
    parts.length > 2 && (parts.some(numberIn) || !/\p{L}{2}/u.test(parts.join()));
  const [first = [], ...others] = cut.filter(isRow);
  const hasLeftBar = others.every((parts) => parts[0] === '');
  const hasRightBar = [first, ...others].every((parts) => parts.at(-1) === '');
  // Copying may lose the first row's bar, which leaves that row one part short.
  if (hasLeftBar && (first[0] || first.length + 1 === others[0]?.length)) first.unshift('');
  // Markdown wants a header, even an empty one: it is the spare row above the only rule.
  const isMarkdown = framed.filter((line) => /\|[ :]*-[-:]/.test(line)).length === 1;
  const hasEmptyHeader = isMarkdown && !first.some(Boolean) && others.length === first.length - 2;
  return cut.map((parts, index) => {
    if (!isRow(parts)) return lines[index] as string;
    const cells = parts.slice(hasLeftBar ? 1 : 0, hasRightBar ? -1 : undefined);
    return parts === first && hasEmptyHeader ? '' : cells.map((cell) => cell || '0').join('\t');
  });
}
