import OUTSIDE from '../formats/outsideFiles.json' with { type: 'json' };
import { testText } from './files.ts';

const outside = (name: string) => `${OUTSIDE.find((file) => file.name === name).text.replace(/\n$/, '')}\n`;

/** One small, right file of every kind that opens as a game. */
export const SAMPLES = {
  log: testText('logs/2048-four-turns.jsonl'),
  'Fifteen log': testText('fixtures/formats/v1-seeded-fifteen.jsonl'),
  link: testText('fixtures/formats/v1-unseeded-2048.link'),
  board: '2 0 0\n0 4 0\n0 0 1024\n',
  spreadsheet: '2\t\t\n\t\t\n\t8\t4\n',
  'JSON grid': '[[2,0,0],\n[0,4,0],\n[0,0,8]]\n',
  Tatham: '3x3:1,2,3,4,5,6,7,0,8\n',
  slidysim: '1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15\nU3L2\n',
  '2048verse': '4x4-1_00000gÀ3O\n',
  'old 2048verse': outside('old-3x3'),
  'slidysim link': outside('link-short'),
  'long slidysim link': outside('link-long'),
  chat: outside('labels-bot'),
  'solution alone': outside('solution-alone'),
  'gap letters': outside('hex-and-gap-letters'),
  'Tatham save': outside('save-undone'),
  andstatus: outside('saved-game'),
  'game state': outside('game-state'),
  'copied grid': outside('text-gap-inside'),
  box: outside('box-underscores'),
  'flat list': outside('flat-list'),
};
