const REPORTS = 50;

interface Progress {
  readonly games: number;
  readonly moves: number;
  /** Of the games since the report before. */
  readonly meanScore: number;
}

/** The same games and seed give the same weights. */
export interface Run {
  readonly games: number;
  readonly seed: number;
  report(progress: Progress): void;
}

/** Plays the run's games, reporting now and then. `play` returns a game's score. */
export function playInBatches(
  { games, report }: Run,
  player: { readonly moves: number },
  play: (game: number) => number,
): void {
  const batch = Math.ceil(games / REPORTS);
  for (let first = 0; first < games; first += batch) {
    const end = Math.min(games, first + batch);
    let total = 0;
    for (let game = first; game < end; game++) total += play(game);
    report({ games: end, moves: player.moves, meanScore: total / (end - first) });
  }
}
