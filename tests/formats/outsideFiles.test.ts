// Small inputs made up in other apps' formats, each with its right result or a pattern for its refusal.
import { describe, expect, it } from 'vitest';
import { readGame } from '../../src/formats/readGame.ts';
import FILES from './outsideFiles.json' with { type: 'json' };

const WAYS_TO_SAVE = {
  'as it is': (text) => text,
  'as UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'in one byte a character': (text) => Buffer.from(text.replaceAll('ƒ', '\x83'), 'latin1'),
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with blank lines': (text) => `\n${text.replaceAll('\n', '\n \n')}\n\n`,
  'below a title': (text) => `My game of 31/01/2025\n\n${text}`,
  'in a code fence': (text) => `\`\`\`text\n${text}\n\`\`\`\n`,
};
const OTHER_CASES = {
  'in capitals': (text) => text.toUpperCase(),
  'in lower case': (text) => text.toLowerCase(),
};

describe.each(FILES)('$name', ({ text, expect: expected }) => {
  const ways = { ...WAYS_TO_SAVE, ...(!/^(replay|https)/.test(text) && OTHER_CASES) };

  it.each(Object.entries(ways))('%s', async (_, save) => {
    const opening = readGame(save(text));
    if (expected.refusal) return expect(opening).rejects.toThrow(new RegExp(expected.refusal, 'i'));
    const { header, length, score, grid } = (await opening).session;
    expect({ game: header.game, size: header.size, moves: length, score, board: grid }).toEqual(expected);
  });
});
