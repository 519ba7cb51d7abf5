/** Thirteen solves of 3×3, each slower than the last, and a game that is one move from solved. */
function backupOfSolves() {
  const LEFT = 2;
  const header = {
    game: 'fifteen',
    size: 3,
    board: [
      [1, 2, 3],
      [4, 5, 6],
      [0, 7, 8],
    ],
  };
  const games = Array.from({ length: 14 }, (_, index) => {
    const ms = 61_230 + 1111 * index;
    const moves = index < 13 ? [LEFT, LEFT] : [LEFT];
    const peaks = index < 13 ? { own: { score: 2, ms } } : {};
    const notes = {
      id: `solve-${index}`,
      imported: false,
      elapsed: ms,
      updatedAt: 1.7e12 + index * 1e8,
      peaks,
    };
    return { notes, header, opening: null, cursor: moves.length, moves, times: [0, ms] };
  });
  return JSON.stringify({
    format: 'tileslide-backup',
    version: 1,
    preferences: { 'current/fifteen/3': 'solve-13' },
    games,
  });
}

export async function restoreSolves(player) {
  await player.open();
  await player.paste(backupOfSolves());
  await player.page.locator('.notice:not(:has(progress))').waitFor();
}
