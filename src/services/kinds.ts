import type { Game, GameKind, Games } from '../store/kinds.ts';
import { duelLifecycle } from './duel/lifecycle.ts';
import type { Lifecycle } from './lifecycle.ts';
import { quizLifecycle } from './quiz/lifecycle.ts';
import { raidLifecycle } from './raid/lifecycle.ts';
import { tournamentLifecycle } from './tournament/lifecycle.ts';

const LIFECYCLES: { [Kind in GameKind]: Lifecycle<Games[Kind]> } = {
  duel: duelLifecycle,
  tournament: tournamentLifecycle,
  quiz: quizLifecycle,
  raid: raidLifecycle,
};

/** Hand it only records of that kind. */
export function lifecycleOf(kind: GameKind): Lifecycle<Game> {
  return LIFECYCLES[kind];
}
