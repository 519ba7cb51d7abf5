import {
  describeCaveat,
  describeLoss,
  GRADES,
  type MoveReview,
  type ReviewSummary,
} from '../../coach/review.ts';
import { summariseReview } from '../../coach/summary.ts';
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
    const { loadAdviser } = await import('../coach.ts');
    const adviser = await loadAdviser(session.rules);
    const bar = new ProgressBar(terminal);
    const moves: MoveReview[] = [];
    for (const move of adviser.review(session)) {
      moves.push(move);
      bar.show(move.move / session.length, `move ${move.move} of ${session.length}`);
    }
    bar.clear();
    const { game } = session.header;
    const summary = summariseReview(game, moves);
    if (flags.has('json')) {
      const { moves: tiles, ...rest } = summary;
      return printJson(terminal, { game, ...rest, ...(tiles && { tiles }), moves });
    }
    if (moves.length === 0) return print(terminal, 'This game has no moves to review.');
    print(terminal, moves.map(describeMove).join('\n'), '', ...describeSummary(game, summary));
  },
};

function nameOf({ played, count }: MoveReview): string {
  return count > 1 ? `${played} ×${count}` : played;
}

function describeMove(move: MoveReview): string {
  const advice = move.better ? `coach: ${move.better === move.played ? 'fewer tiles' : move.better}` : '';
  return `${String(move.move).padStart(6)}  ${nameOf(move).padEnd(9)}${move.grade.padEnd(12)}${advice}`.trimEnd();
}

function describeSummary(
  game: string,
  { accuracy, counts, moves, turningPoints, caveat }: ReviewSummary,
): string[] {
  return [
    `Accuracy: ${accuracy.toFixed(1)}%`,
    GRADES.map((grade) => `${grade} ${counts[grade]}`).join(', '),
    ...(moves
      ? [`Tiles slid: ${moves.made}. The coach's solution: ${moves.optimum}. Wasted: ${moves.wasted}.`]
      : []),
    '',
    turningPoints.length > 0 ? 'Turning points:' : 'No turning points.',
    ...turningPoints.map(
      (move) => `  Move ${move.move}, ${nameOf(move)} (${move.grade}). ${describeLoss(game, move)}`,
    ),
    ...(caveat ? ['', describeCaveat(caveat)] : []),
  ];
}
