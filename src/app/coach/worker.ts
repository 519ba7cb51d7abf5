import { expose } from 'comlink';
import { CoachService } from './service.ts';

export type { CoachService };

expose(new CoachService());
