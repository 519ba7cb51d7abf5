import type { Command } from './command.ts';

export function overview(commands: ReadonlyMap<string, Command>): string[] {
  return [
    'Tileslide: 2048 and the Game of Fifteen',
    '',
    'Usage: tileslide [command] [options]',
    '',
    ...columns([...commands].map(([name, { operand, about }]) => [`${name} ${operand ?? ''}`, about])),
    '',
    'FILE is an event log, a link, a board, a Fifteen solution, or a game from slidysim, Tatham,',
    '2048verse, andstatus or the original 2048; - is standard input.',
    'With no command, tileslide serves the app.',
    'Each command has its own --help, and --version prints the version.',
  ];
}

export function helpOf(name: string, { about, operand, options }: Command): string[] {
  const rows = Object.entries(options).map(
    ([option, each]): Row => [`--${option} ${each.value ?? ''}`, each.about],
  );
  return [
    `Usage: tileslide ${name} ${operand ? `${operand} ` : ''}[options]`,
    '',
    `${about.charAt(0).toUpperCase()}${about.slice(1)}.`,
    '',
    ...columns([...rows, ['--help', 'print this help']]),
  ];
}

type Row = readonly [term: string, meaning: string];

function columns(rows: readonly Row[]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`);
}
