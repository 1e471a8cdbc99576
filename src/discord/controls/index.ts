import { MODES } from '../../game/duel/types.ts';
import { TOPICS } from '../../game/questions/types.ts';
import { startDuel } from '../commands/duel.ts';
import { openHistory } from '../commands/history.ts';
import { openLeaderboard } from '../commands/leaderboard.ts';
import { buyLevel } from '../commands/levelup.ts';
import { openPractice } from '../commands/practice.ts';
import { runQuiz } from '../commands/quiz.ts';
import { showStats } from '../commands/stats.ts';
import { climbTower } from '../commands/tower.ts';
import { privately } from '../reply.ts';
import { movesView } from '../views/duel/moves.ts';
import { type Control, type Controls, forEach } from './control.ts';
import { duelControls } from './duel.ts';
import { adminControls, privacyControls } from './erasure.ts';
import { historyControls } from './history.ts';
import { leaderboardControls } from './leaderboard.ts';
import { practiceControls } from './practice.ts';
import { quizControls } from './quiz.ts';

// Buttons stay in channels for years: a kind or action may be added here, but never renamed or removed.
const BY_KIND: Record<string, Controls> = {
  duel: duelControls,
  quiz: quizControls,
  practice: practiceControls,
  history: historyControls,
  leaderboard: leaderboardControls,
  privacy: privacyControls,
  admin: adminControls,
  character: { levelup: (request, { gameId, step }) => buyLevel(request, `${gameId}:${step}`) },
  moves: forEach(MODES, (mode) => () => privately(movesView(mode))),
  topic: forEach(TOPICS, (topic) => (request) => openPractice(request, topic)),
  go: {
    duel: (request) => startDuel(request, { opponent: { kind: 'computer' } }),
    tower: climbTower,
    quiz: (request) => runQuiz(request, {}),
    practice: (request) => openPractice(request),
    stats: (request) => showStats(request),
    history: (request) => openHistory(request),
    leaderboard: (request) => openLeaderboard(request, 'private'),
    quizboard: (request) => openLeaderboard(request, 'private', { by: 'quiz' }),
  },
};

/** By `kind:action`. */
export const CONTROLS: ReadonlyMap<string, Control> = new Map(
  Object.entries(BY_KIND).flatMap(([kind, controls]) =>
    Object.entries(controls).map(([action, control]) => [`${kind}:${action}`, control] as const),
  ),
);
