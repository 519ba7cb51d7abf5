import type { Habit } from '../../coach/2048/habits/report.ts';
import {
  type HabitReport,
  type HabitStanding,
  type HabitTally,
  reportOf,
} from '../../coach/2048/habits/report.ts';
import { type Command, JSON_FLAG } from '../command.ts';
import { openGame } from '../openGame.ts';
import { faultOf } from '../systemFault.ts';
import { print, printJson } from '../terminal.ts';

const ADVICE: Readonly<Record<Habit, string>> = {
  side: 'Never swipe away from your home side while another direction moves.',
  corner: 'Keep your highest tile in your home corner.',
  ahead: 'Look one slide further, and set merges up.',
  trap: 'Leave no board on which a new tile could block all three of your directions.',
  chain: 'Keep tiles of 16 and more falling from the corner, along the side and back.',
  crowd: 'On a crowded board, avoid a move after which two new tiles may well end the game.',
};

const EDGES = { up: 'top', down: 'bottom', left: 'left', right: 'right' };

export const habits: Command = {
  about: 'name the habit to learn next, from 4×4 games of 2048',
  operand: 'FILE…',
  options: { json: JSON_FLAG },
  async run({ operands, flags }, terminal) {
    const { loadNetworks, tallyOf } = await import('../coach.ts');
    const networks = await loadNetworks();
    const tallies: HabitTally[] = [];
    // With no file at all, `openGame` says what it expected.
    for (const file of operands.length > 0 ? operands : ['']) {
      const session = await openGame(file, terminal);
      try {
        tallies.push(tallyOf(networks, session, { home: reportOf(tallies).home ?? undefined }));
      } catch (error) {
        throw faultOf(`game ${tallies.length + 1}`, error);
      }
    }
    const report = reportOf(tallies);
    return flags.has('json') ? printJson(terminal, report) : print(terminal, ...describeReport(report));
  },
};

function describeReport({ home, habits, next }: HabitReport): string[] {
  const isUnsure = habits.some(({ status }) => status === 'unknown');
  const nothing = isUnsure
    ? 'Nothing to name yet. More games will tell.'
    : 'These games keep all six habits.';
  return [
    ...(home ? [`Home: the ${EDGES[home.side]} side, at its ${EDGES[home.end]} end.`, ''] : []),
    ...habits.map(describeHabit),
    '',
    next ? `Learn next: ${next}. ${ADVICE[next]}` : nothing,
  ];
}

function describeHabit({ name, chances, kept, status }: HabitStanding): string {
  return `  ${name.padEnd(8)}${status.padEnd(9)}${kept} of ${chances} ${chances === 1 ? 'chance' : 'chances'} kept`;
}
