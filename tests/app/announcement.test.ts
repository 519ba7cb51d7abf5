import { expect, it } from 'vitest';
import { announcementOf } from '../../src/app/play/announcement.ts';

it.each([
  ['fifteen', 'Left: slid 2, gap at row 4 column 2, moves 0.'],
  ['2048', 'Left: score 0.'],
])('a slide with no new tile is told in the words of %s', (game, sentence) => {
  const turn = { command: 'left', events: [{ type: 'move', value: 2, from: [4, 2], to: [4, 1] }] };
  expect(announcementOf({ kind: 'turn', turn }, { header: { game }, score: 0 })).toBe(sentence);
});
