import { type Direction, STEPS } from '../../../src/board/direction.ts';
import { bearingsOf, FIRST_HOME } from '../../../src/coach/2048/corner/homeFinder.ts';
import { Session } from '../../../src/engine/session.ts';
import { rules2048 } from '../../../src/games/2048/rules.ts';
import { load2048Coach } from '../../../src/modules/coach.ts';
import { Random } from '../../train/random.ts';
import { figure } from '../coachFigures.ts';
import { studentOf } from '../students.ts';
import { newPhone, newTab, settle } from './phone.ts';

const SEED = 'swipes';
const SWIPES = 400;
const APART_MS = 200;
const MOST_WAIT_MS = 50;
const SWIPE_PX = 60;

/** A student's game in which no swipe is a slip, and the board after each. */
async function rehearse(): Promise<{ direction: Direction; board: string }[]> {
  const coach = await load2048Coach();
  const student = studentOf(['side', 'corner', 'ahead'], FIRST_HOME, new Random(1));
  const session = new Session(rules2048, { size: 4, seed: SEED });
  session.start();
  return Array.from({ length: SWIPES }, () => {
    const moves = coach.judge(session.grid, { method: 'corner', home: bearingsOf(session).home });
    const slips = moves.filter(({ isSlip }) => isSlip).map(({ direction }) => direction);
    const direction = student(session.grid, slips) as Direction;
    session.play({ direction, count: 1 });
    return { direction, board: String(session.grid) };
  });
}

/** Runs in the page. Reports each new board, and how long after its swipe the table had it. */
function watchBoards(): void {
  const swipedAt: number[] = [];
  addEventListener('pointermove', () => swipedAt.push(performance.now()), { capture: true });
  new MutationObserver(() => {
    const tiles = [...document.querySelectorAll('.field-cell')].map(
      ({ className }) => className.match(/--(\d+)/)?.[1] ?? 0,
    );
    console.info('board', String(tiles), performance.now() - (swipedAt.shift() as number));
  }).observe(document.querySelector('.field') as Element, { childList: true, subtree: true });
}

/** A coached game at five swipes a second. A wait includes the page's own work for the move. */
export async function benchCoachedSwipes(url: string): Promise<void> {
  const swipes = await rehearse();
  const phone = await newPhone();
  try {
    const { page, devtools } = await newTab(phone);
    await page.goto(`${url}?seed=${SEED}`);
    await settle(page);
    await page.getByRole('button', { name: 'Play with the coach' }).tap();
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(5000);
    const seen: string[][] = [];
    page.on(
      'console',
      (message) => message.text().startsWith('board') && seen.push(message.text().split(' ')),
    );
    await page.evaluate(watchBoards);
    const start = performance.now();
    for (const [index, { direction }] of swipes.entries()) {
      const [rows, columns] = STEPS[direction];
      const [from, to] = [
        { x: 200, y: 500 },
        { x: 200 + SWIPE_PX * columns, y: 500 + SWIPE_PX * rows },
      ];
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.waitForTimeout(Math.max(0, start + (index + 1) * APART_MS - performance.now()));
    }
    const rate = (1000 * SWIPES) / (performance.now() - start);
    const astray = swipes.findIndex(({ board }, index) => board !== seen[index]?.[1]);
    if (astray >= 0)
      throw new Error(`expected every swipe to play in its turn, found swipe ${astray + 1} astray`);
    const waits = seen.map(([, , ms]) => Number(ms)).sort((a, b) => a - b);
    const [median, slow] = [0.5, 0.95].map((share) => waits[Math.floor(share * waits.length)] as number) as [
      number,
      number,
    ];
    console.log(
      `${SWIPES} coached swipes, ${figure(rate, 1)} a second: none astray; half wait ${figure(median)} ms or less, 95% ${figure(slow)} ms`,
    );
    if (slow >= MOST_WAIT_MS) throw new Error(`expected 95% of swipes to wait less than ${MOST_WAIT_MS} ms`);
  } finally {
    await phone.close();
  }
}
