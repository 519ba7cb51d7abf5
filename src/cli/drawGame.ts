import pc from 'picocolors';
import type { Position } from '../engine/events.ts';
import type { Session } from '../engine/session.ts';
import { palette2048 } from '../look/palette2048.ts';
import { paletteFifteen } from '../look/paletteFifteen.ts';
import type { Palette } from '../look/tile.ts';
import { hasColour, type Terminal } from './terminal.ts';

interface Style {
  readonly title: string;
  readonly palette: Palette;
  readonly scoreName: string;
  /** Keeps the board from changing width as tiles grow. */
  readonly leastDigits: number;
}

const STYLES: Readonly<Record<string, Style>> = {
  '2048': { title: '2048', palette: palette2048, scoreName: 'Score', leastDigits: 4 },
  fifteen: { title: 'Fifteen', palette: paletteFifteen, scoreName: 'Tiles slid', leastDigits: 2 },
};

/** A heading, the aligned board and how the game stands. Without colour, the rows are board text. */
export function drawGame(session: Session, terminal: Terminal): string[] {
  const { header, grid, score, cursor } = session;
  const { title, palette, scoreName, leastDigits } = STYLES[header.game] as Style;
  const isColoured = hasColour(terminal);
  const { bold, dim } = pc.createColors(isColoured);
  const digits = Math.max(leastDigits, String(Math.max(...grid.flat())).length);
  const drawCell = (value: number, at: Position): string => {
    const label = ` ${String(value || '.').padStart(digits)} `;
    if (!isColoured || value === 0) return dim(label);
    const { fill, ink } = palette(value, at, header.size, 'dark');
    return bold(`\x1b[48;${colourCode(fill, terminal)};38;${colourCode(ink, terminal)}m${label}\x1b[39;49m`);
  };
  const rows = grid.map((row, i) =>
    row.map((value, j) => drawCell(value, [i + 1, j + 1])).join(isColoured ? ' ' : ''),
  );
  const standing = standingOf(session);
  return [
    `${bold(title)}  ${header.size}×${header.size}  ${scoreName}: ${score}  Moves: ${cursor}`,
    ...(isColoured ? rows.flatMap((row) => ['', row]) : rows.map((row) => row.trimEnd())),
    ...(isColoured && standing ? [''] : []),
    ...(standing ? [bold(standing)] : []),
  ];
}

function standingOf({ status, canMove, target, isAtTurnLimit }: Session): string | null {
  if (status === 'idle') return 'Not started.';
  if (status === 'lose') return 'You lose! No move is left.';
  if (isAtTurnLimit) return 'The game has reached the turn limit.';
  if (status !== 'win') return null;
  if (target === undefined) return 'You win! The puzzle is solved.';
  return `You win! You made ${target}. ${canMove ? 'Play goes on.' : 'No move is left, so the game is over.'}`;
}

/** The colour itself where the terminal says that it can show it, else the nearest of its 6×6×6 cube. */
function colourCode(hex: string, { env }: Terminal): string {
  const channels = [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
  if (env.COLORTERM === 'truecolor' || env.COLORTERM === '24bit') return `2;${channels.join(';')}`;
  const levels = channels.map((channel) => (channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40))));
  return `5;${16 + levels.reduce((index, level) => index * 6 + level)}`;
}
