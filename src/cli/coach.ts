// Only the commands that need the coach import this file, and only when they run.
export { tallyOf } from '../coach/2048/habits/tally.ts';
export { coachOf } from '../coach/catalogue.ts';
export { reviewSession } from '../coach/gameReview.ts';
export { load2048Coach } from '../modules/coach.ts';
export { createSolver, loadNetworks, loadReviewer } from '../modules/loadCoach.ts';
