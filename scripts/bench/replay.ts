import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Direction } from '../../src/board/direction.ts';
import { formatLog, Game, parseLog, replay } from '../../src/index.ts';

const SHORT_TURNS = 30_000;
const LONG_TURNS = 300_000;
const MOST_RATIO = 13;
const HEAP_MB = 400;
const RUNS = 3;
/** Going round and round keeps an 8×8 game alive for long enough. */
const ROUND: readonly Direction[] = ['up', 'left', 'down', 'right'];

/** Prints how the time to replay a log grows with its length, and whether a long one fits a small heap. */
export async function benchReplay(): Promise<void> {
  const [shortLog, longLog] = [logOf(SHORT_TURNS), logOf(LONG_TURNS)];
  let [shortMs, longMs] = [Infinity, Infinity];
  // Taking turns spreads any other load on the computer over both.
  for (let run = 0; run < RUNS; run++) {
    shortMs = Math.min(shortMs, timeReplay(shortLog));
    longMs = Math.min(longMs, timeReplay(longLog));
  }
  const ratio = longMs / shortMs;
  console.log(`Replay of an 8×8 game from its short log: processor time, best of ${RUNS}`);
  console.log(`  ${SHORT_TURNS} turns: ${shortMs.toFixed(0)} ms`);
  console.log(`  ${LONG_TURNS} turns: ${longMs.toFixed(0)} ms`);
  console.log(
    `  ratio: ${ratio.toFixed(1)} (target: at most ${MOST_RATIO}, ${ratio <= MOST_RATIO ? 'met' : 'missed'})`,
  );
  console.log(`  ${LONG_TURNS} turns within a ${HEAP_MB} MB heap: ${replayInSmallHeap(longLog)}`);
}

function logOf(turns: number): string {
  const game = new Game(undefined, { size: 8, seed: 'bench' });
  game.start();
  for (let tries = 0; game.session.length < turns; tries++) {
    if (tries > ROUND.length * turns) throw new Error(`the game ended before ${turns} turns`);
    game.move(ROUND[tries % ROUND.length] as Direction);
  }
  return formatLog(game.getRecord({ short: true }));
}

function timeReplay(log: string): number {
  const before = process.cpuUsage();
  replay(parseLog(log));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function replayInSmallHeap(log: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'tileslide-'));
  const file = join(folder, 'long.jsonl');
  const program = `
    import { readFileSync } from 'node:fs';
    import { parseLog, replay } from ${JSON.stringify(new URL('../../src/index.ts', import.meta.url).href)};
    replay(parseLog(readFileSync(process.argv[1], 'utf8')));
    console.log(Math.round(process.resourceUsage().maxRSS / 1024));`;
  try {
    writeFileSync(file, log);
    const flags = [`--max-old-space-size=${HEAP_MB}`, '--import', 'tsx', '--input-type=module'];
    const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, '-e', program, file], {
      encoding: 'utf8',
    });
    if (status === 0) return `met (the whole process peaked at ${stdout.trim()} MB)`;
    if (stderr.includes('heap out of memory')) return 'missed';
    throw new Error(stderr);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
