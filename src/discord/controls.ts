import { TOPICS } from '../game/questions/types.ts';
import { type Control, type Controls, forEach } from './core/control.ts';
import { settingsControls } from './features/admin/controls.ts';
import { showBadges } from './features/badges/commands.ts';
import { buyLevel, showStats } from './features/character/commands.ts';
import { classControls } from './features/classes/commands.ts';
import { openDailyCard } from './features/daily/commands.ts';
import { dailyControls } from './features/daily/controls.ts';
import { startDuel } from './features/duel/commands.ts';
import { duelControls, movesControls } from './features/duel/controls.ts';
import { helpControls } from './features/help/controls.ts';
import { openHistory, openTables } from './features/history/commands.ts';
import { historyControls } from './features/history/controls.ts';
import { homeworkControls } from './features/homework/controls.ts';
import { openLeaderboard } from './features/leaderboard/commands.ts';
import { leaderboardControls } from './features/leaderboard/controls.ts';
import { listControls } from './features/lists/controls.ts';
import { openPractice } from './features/practice/commands.ts';
import { practiceControls } from './features/practice/controls.ts';
import { adminControls, privacyControls } from './features/privacy/controls.ts';
import { whichControls } from './features/questions/controls.ts';
import { runQuiz } from './features/quiz/commands.ts';
import { quizControls } from './features/quiz/controls.ts';
import { runRaid } from './features/raid/commands.ts';
import { raidControls } from './features/raid/controls.ts';
import { reportControls } from './features/report/controls.ts';
import { rewardControls } from './features/reward/controls.ts';
import { scheduleControls } from './features/schedule/controls.ts';
import { spireControls } from './features/spire/controls.ts';
import { openSprintOffer } from './features/sprint/commands.ts';
import { sprintControls } from './features/sprint/controls.ts';
import { holdTournament } from './features/tournament/commands.ts';
import { tournamentControls } from './features/tournament/controls.ts';
import { climbTower } from './features/tower/commands.ts';

// Buttons stay in channels for years: a kind or action may be added here, but never renamed or removed.
const BY_KIND: Record<string, Controls> = {
  duel: duelControls,
  tournament: tournamentControls,
  spire: spireControls,
  quiz: quizControls,
  raid: raidControls,
  practice: practiceControls,
  sprint: sprintControls,
  daily: dailyControls,
  homework: homeworkControls,
  report: reportControls,
  which: whichControls,
  help: helpControls,
  history: historyControls,
  leaderboard: leaderboardControls,
  list: listControls,
  privacy: privacyControls,
  admin: adminControls,
  schedule: scheduleControls,
  reward: rewardControls,
  settings: settingsControls,
  character: { levelup: (request, { gameId, step }) => buyLevel(request, `${gameId}:${step}`) },
  class: classControls,
  moves: movesControls,
  topic: forEach(TOPICS, (topic) => (request) => openPractice(request, { topic })),
  go: {
    duel: (request) => startDuel(request, { opponent: { kind: 'computer' } }),
    tower: climbTower,
    quiz: (request) => runQuiz(request, {}),
    raid: (request) => runRaid(request, {}),
    tournament: (request) => holdTournament(request, {}),
    practice: (request) => openPractice(request),
    sprint: (request) => openSprintOffer(request, null),
    stats: (request) => showStats(request),
    badges: showBadges,
    daily: openDailyCard,
    streakboard: (request) => openLeaderboard(request, 'private', { by: 'streak' }),
    history: (request) => openHistory(request),
    tables: (request) => openTables(request, 'private'),
    leaderboard: (request) => openLeaderboard(request, 'private'),
    towerboard: (request) => openLeaderboard(request, 'private', { by: 'tower' }),
    sprintboard: (request) => openLeaderboard(request, 'private', { by: 'sprint' }),
    quizboard: (request) => openLeaderboard(request, 'private', { by: 'quiz' }),
  },
};

/** By `kind:action`. */
export const CONTROLS: ReadonlyMap<string, Control> = new Map(
  Object.entries(BY_KIND).flatMap(([kind, controls]) =>
    Object.entries(controls).map(([action, control]) => [`${kind}:${action}`, control] as const),
  ),
);
