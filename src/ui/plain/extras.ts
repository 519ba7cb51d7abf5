import { giveFeedback } from '../device/feedback.ts';
import type { Page } from '../page.ts';
import { bindDaily } from './daily.ts';
import { offerCoachToWanderer } from './offerCoach.ts';
import { bindSolves } from './solves.ts';
import '../styles/extras.css';

/** The parts of the play screen that no first move needs. */
export function bindExtras(screen: HTMLElement, page: Page): undefined {
  bindDaily(screen, page);
  bindSolves(screen, page);
  offerCoachToWanderer(page);
  giveFeedback(page);
}
