export interface GameResult {
  readonly seed: string;
  readonly score: number;
  readonly moves: number;
  readonly highestTile: number;
}

interface ScoreSummary {
  readonly meanScore: number;
  /** Of the mean; `null` for a single game. */
  readonly standardError: number | null;
  /** For each tile, the share of games that reached it, 0 to 1. */
  readonly tileRates: Readonly<Record<number, number>>;
}

const WINNING_TILE = 2048;

export function summariseScores(results: readonly GameResult[]): ScoreSummary {
  const games = results.length;
  const meanScore = results.reduce((sum, { score }) => sum + score, 0) / games;
  const squares = results.reduce((sum, { score }) => sum + (score - meanScore) ** 2, 0);
  const tiles = [...new Set(results.map(({ highestTile }) => highestTile))];
  const tileRates: Record<number, number> = {};
  for (let tile = Math.min(WINNING_TILE, ...tiles); tile <= Math.max(WINNING_TILE, ...tiles); tile *= 2) {
    tileRates[tile] = results.filter(({ highestTile }) => highestTile >= tile).length / games;
  }
  return { meanScore, standardError: games > 1 ? Math.sqrt(squares / (games - 1) / games) : null, tileRates };
}

export function describeScores(results: readonly GameResult[], summary: ScoreSummary): string[] {
  const { meanScore, standardError, tileRates } = summary;
  const row = (...cells: (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(8)).join('');
  const error = standardError === null ? '' : ` ± ${Math.round(standardError)} (standard error)`;
  return [
    row('game', 'score', 'moves', 'tile'),
    results
      .map(({ score, moves, highestTile }, index) => row(index + 1, score, moves, highestTile))
      .join('\n'),
    '',
    `Mean score: ${Math.round(meanScore)}${error}`,
    ...Object.entries(tileRates).map(([tile, rate]) => `Reached ${tile}: ${(100 * rate).toFixed(1)}%`),
  ];
}
