import { detourFrom, lossOf } from '../../coach/fifteen/detours.ts';
import { REVIEW_METHODS, type RowPart } from '../../coach/fifteen/method.ts';
import type { GameReview } from '../../coach/gameReview.ts';
import { GRADES, type MoveReview } from '../../coach/review.ts';
import { describeCaveat, describeDetour, describeLoss, describeReason, percent } from '../coachWording.ts';
import { type Command, JSON_FLAG, oneOf, UsageError } from '../command.ts';
import { openGame } from '../openGame.ts';
import { ProgressBar } from '../progress.ts';
import { print, printJson, tellBoard } from '../terminal.ts';

const MEASURES = { shortest: 'against the shortest way', rows: 'row by row', columns: 'column by column' };

export const review: Command = {
  about: 'grade each move of a game and show its turning points',
  operand: 'FILE',
  options: {
    method: { value: 'M', about: 'Fifteen: shortest, rows or columns (default: the one that bills least)' },
    json: JSON_FLAG,
  },
  async run({ operand, values, flags }, terminal) {
    const method = values.method === undefined ? undefined : oneOf('--method', values.method, REVIEW_METHODS);
    const session = await openGame(operand, terminal);
    const { coachOf, loadReviewer, reviewSession } = await import('../coach.ts');
    if (method && !coachOf(session.header.game).methods.includes(method))
      throw new UsageError('--method goes with a Fifteen, and this is a game of 2048');
    if (session.header.board) tellBoard(terminal, session.header.board);
    const bar = new ProgressBar(terminal);
    const result = reviewSession(await loadReviewer(session, method), session, ({ move }) =>
      bar.show(move / session.length, `move ${move} of ${session.length}`),
    );
    bar.clear();
    if (flags.has('json')) return printJson(terminal, result);
    if (result.moves.length === 0) return print(terminal, 'This game has no moves to review.');
    print(terminal, result.moves.map(describeMove).join('\n'), '', ...describeSummary(result));
  },
};

function nameOf({ played, count }: MoveReview): string {
  return count > 1 ? `${played} ×${count}` : played;
}

function describeMove(move: MoveReview): string {
  const safety = typeof move.safety === 'number' ? `safety ${percent(move.safety).padStart(4)}  ` : '';
  const advice = move.better ? `coach: ${move.better === move.played ? 'fewer tiles' : move.better}` : '';
  return `${String(move.move).padStart(6)}  ${nameOf(move).padEnd(9)}${move.grade.padEnd(12)}${safety}${move.isSlip ? 'slip  ' : ''}${advice}`.trimEnd();
}

function describeRow({ rows, finished, tiles, wasted, coachTiles }: RowPart, line: string): string {
  const name = `${line}${rows.length > 1 ? 's' : ''} ${rows.join(' and ')}${finished ? '' : ' (unfinished)'}`;
  return `  ${name}: ${tiles} slid, ${wasted} wasted. The coach needs ${coachTiles}.`;
}

function describeFifteen({ method, tiles, shortest, rows = [] }: GameReview): string[] {
  if (!method || !tiles || !shortest) return [];
  return [
    `Measured ${MEASURES[method]}. The shortest way${shortest.proved ? '' : ' known'}: ${shortest.length}.`,
    `Tiles slid: ${tiles.made}. The coach's solution: ${tiles.optimum}. Wasted: ${tiles.wasted}.`,
    ...rows
      .filter((row) => row.tiles > 0)
      .map((row) => describeRow(row, method === 'rows' ? 'Row' : 'Column')),
  ];
}

function describeSummary(review: GameReview): string[] {
  const { accuracy, counts, slips, tiles, moves, turningPoints, caveat } = review;
  // Rounding must not make a long game with waste look perfect.
  const shown = tiles?.wasted ? Math.min(accuracy, 99.9) : accuracy;
  return [
    `Accuracy: ${shown.toFixed(1)}%`,
    GRADES.map((grade) => `${grade} ${counts[grade]}`).join(', '),
    ...(slips === undefined ? [] : [`Slips: ${slips}`]),
    ...describeFifteen(review),
    '',
    turningPoints.length > 0 ? 'Turning points:' : 'No turning points.',
    ...turningPoints.flatMap((move) => [
      tiles
        ? `  Move ${move.move}, ${nameOf(move)}. ${describeDetour(move, lossOf(detourFrom(moves, move)))}`
        : `  Move ${move.move}, ${nameOf(move)} (${move.grade}). ${describeLoss(move)}`,
      ...(move.reasons ?? []).map((reason) => `    ${describeReason(reason, move)}`),
    ]),
    ...(caveat ? ['', describeCaveat(caveat)] : []),
  ];
}
