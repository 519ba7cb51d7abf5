import { describe, expect, it } from 'vitest';
import { MAX_BYTES } from '../../src/formats/checks/limits.ts';
import { exportLog } from '../../src/formats/log/log.ts';
import { readGame } from '../../src/formats/readGame.ts';
import { formatLog, Game, parseLog } from '../../src/index.ts';
import { playRandomly } from '../support/games.ts';
import { SAMPLES } from '../support/samples.ts';

const logOf = async (input) => exportLog((await readGame(input)).session);

const WAYS_TO_SAVE = {
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'text that kept its mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n \n')}`,
  'no last line end': (text) => text.slice(0, -1),
  'a code fence': (text) => `\`\`\`text\n${text}\`\`\`\n`,
};

describe.each(Object.entries(SAMPLES))('a %s', (kind, text) => {
  it.each(Object.entries(WAYS_TO_SAVE))('reads the same as %s', async (_, save) => {
    expect(await logOf(save(text))).toBe(await logOf(text));
  });

  it('is told from a position, or as one', async () => {
    expect((await readGame(text)).isPosition).toBe(
      [
        'board',
        'spreadsheet',
        'JSON grid',
        'Tatham',
        'game state',
        'copied grid',
        'box',
        'flat list',
      ].includes(kind),
    );
  });
});

describe('a log', () => {
  const lines = SAMPLES.log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const pretty = (value) => JSON.stringify(value, null, 2);

  it.each([
    ['in capitals', SAMPLES.log.toUpperCase()],
    ['pretty-printed', lines.map(pretty).join('\n')],
    ['as a JSON list', pretty(lines)],
    ['as a whole record', pretty(parseLog(SAMPLES.log))],
    ['with braces in a text', SAMPLES.log.replace('"size"', '"note":"} \\" {","size"')],
  ])('reads the same %s', async (_, text) => expect(await logOf(text)).toBe(await logOf(SAMPLES.log)));

  it('names the line on which a pretty-printed turn starts', async () => {
    const text = [...lines, { command: 'jump' }].map(pretty).join('\n');
    await expect(readGame(text)).rejects.toThrow(`line ${text.split('\n').length - 2}: `);
  });

  it('is cut short when its list is not closed', async () => {
    await expect(readGame(JSON.stringify(lines).slice(0, -1))).rejects.toThrow(/cut short/);
  });
});

it.each([
  ['an empty file', new Uint8Array(), /empty/],
  ['a mark alone', Buffer.from('\ufeff\n'), /empty/],
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13), /binary/],
  ['UTF-16 without its mark', Buffer.from(SAMPLES.board, 'utf16le'), /UTF-16 without its byte-order mark/],
  [
    'a seed in Latin-1',
    Buffer.from(formatLog(playRandomly(new Game(undefined, { seed: 'été' }), 3).getRecord()), 'latin1'),
    /not in UTF-8/,
  ],
  ['a backup', '{"format":"tileslide-backup","version":1}', /a backup/],
  ['other JSON', '{"name":"x"}', /^line 1: expected a header/],
])('refuses %s', (_, input, fault) => expect(readGame(input)).rejects.toThrow(fault));

it('refuses a file past the size limit', async () => {
  await expect(readGame(new Uint8Array(MAX_BYTES + 1))).rejects.toThrow(/128 MB/);
});
