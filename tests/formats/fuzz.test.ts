import { expect, it } from 'vitest';
import { drawsOf } from '../../src/engine/draws.ts';
import { isInputError } from '../../src/engine/inputError.ts';
import type { Session } from '../../src/engine/session.ts';
import { withChecksum } from '../../src/formats/link/link.ts';
import { DIGITS } from '../../src/formats/link/rangeCoder.ts';
import { exportLog } from '../../src/formats/log/log.ts';
import { readGame } from '../../src/formats/readGame.ts';
import { SAMPLES } from '../support/samples.ts';

const ROUNDS = 600;
const SCRAPS = [
  ...'0129-.,;/:"[]{}\\\n\t xUL|+#é\x1b\u202e',
  'null',
  'true',
  '1e999',
  '[]',
  '{}',
  '[[',
  '99999999999999999999',
];

function mutate(text, draw) {
  const start = draw(text.length + 1);
  const end = start + [0, 1, 1, draw(30)][draw(4)];
  const inserts = [
    '',
    SCRAPS[draw(SCRAPS.length)],
    SCRAPS[draw(SCRAPS.length)],
    text.slice(draw(text.length + 1)).slice(0, 20),
  ];
  return text.slice(0, start) + inserts[draw(inserts.length)] + text.slice(end);
}

/** Either a game that the rules accept, or one short line of plain text that says what was expected. */
async function expectGameOrRefusal(text) {
  let session: Session;
  try {
    session = (await readGame(text)).session;
  } catch (error) {
    expect(`${error.name}: ${error.message}`, text).toMatch(
      /^RangeError: [\w ,:]*expected [^\p{Cc}\p{Cf}]{10,300}$/u,
    );
    expect(isInputError(error), text).toBe(true);
    return;
  }
  expect((await readGame(exportLog(session))).session.grid, text).toEqual(session.grid);
}

it.each(Object.entries(SAMPLES))('a damaged %s opens or is refused cleanly', async (kind, sample) => {
  const draw = drawsOf(kind)(0);
  for (let round = 0; round < ROUNDS; round++) {
    let text = sample;
    for (let changes = 1 + draw(3); changes > 0; changes--) text = mutate(text, draw);
    await expectGameOrRefusal(text);
  }
});

it('any mixture of the kinds opens or is refused cleanly', async () => {
  const draw = drawsOf('mixtures')(0);
  const pieces = [
    ...SCRAPS,
    ...Object.values(SAMPLES).flatMap((sample) => sample.match(/.{1,45}\n?/g).slice(0, 5)),
  ];
  for (let round = 0; round < ROUNDS; round++) {
    await expectGameOrRefusal(Array.from({ length: draw(8) }, () => pieces[draw(pieces.length)]).join(''));
  }
});

it('a damaged link with a right checksum opens or is refused cleanly', async () => {
  const draw = drawsOf('bodies')(0);
  const starts = ['', SAMPLES.link.slice(4, -6), '9OAs1rSlfoqISCfQNFBC', '9Ee47dYDMngxlcH86F7'];
  for (let round = 0; round < ROUNDS; round++) {
    const tail = Array.from({ length: 1 + draw(20) }, () => DIGITS[draw(DIGITS.length)]).join('');
    await expectGameOrRefusal(`#g1.${withChecksum(starts[draw(starts.length)].slice(0, draw(30)) + tail)}`);
  }
});
