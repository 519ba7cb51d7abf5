import type { GameReview } from '../../coach/gameReview.ts';
import { GRADES, type MoveReview } from '../../coach/review.ts';
import { describeCaveat, describeLoss, describeReason, percent } from '../coachWording.ts';
import { type Command, JSON_FLAG } from '../command.ts';
import { openGame } from '../openGame.ts';
import { ProgressBar } from '../progress.ts';
import { print, printJson } from '../terminal.ts';

export const review: Command = {
  about: 'grade each move of a game and show its turning points',
  operand: 'FILE',
  options: { json: JSON_FLAG },
  async run({ operand, flags }, terminal) {
    const session = await openGame(operand, terminal);
    const { loadReviewer, reviewSession } = await import('../coach.ts');
    const bar = new ProgressBar(terminal);
    const result = reviewSession(await loadReviewer(session), session, ({ move }) =>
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
  return `${String(move.move).padStart(6)}  ${nameOf(move).padEnd(9)}${move.grade.padEnd(12)}${safety}${advice}`.trimEnd();
}

function describeSummary({ accuracy, counts, tiles, turningPoints, caveat }: GameReview): string[] {
  return [
    `Accuracy: ${accuracy.toFixed(1)}%`,
    GRADES.map((grade) => `${grade} ${counts[grade]}`).join(', '),
    ...(tiles
      ? [`Tiles slid: ${tiles.made}. The coach's solution: ${tiles.optimum}. Wasted: ${tiles.wasted}.`]
      : []),
    '',
    turningPoints.length > 0 ? 'Turning points:' : 'No turning points.',
    ...turningPoints.flatMap((move) => [
      `  Move ${move.move}, ${nameOf(move)} (${move.grade}). ${describeLoss(move)}`,
      ...(move.reasons ?? []).map((reason) => `    ${describeReason(reason, move)}`),
    ]),
    ...(caveat ? ['', describeCaveat(caveat)] : []),
  ];
}
