import { adminScreens } from '../features/admin/screens.ts';
import { badgesScreens } from '../features/badges/screens.ts';
import { characterScreens } from '../features/character/screens.ts';
import { classesScreens } from '../features/classes/screens.ts';
import { dailyScreens } from '../features/daily/screens.ts';
import { duelScreens } from '../features/duel/screens.ts';
import { helpScreens } from '../features/help/screens.ts';
import { historyScreens } from '../features/history/screens.ts';
import { homeworkScreens } from '../features/homework/screens.ts';
import { leaderboardScreens } from '../features/leaderboard/screens.ts';
import { listScreens } from '../features/lists/screens.ts';
import { practiceScreens } from '../features/practice/screens.ts';
import { privacyScreens } from '../features/privacy/screens.ts';
import { questionsScreens } from '../features/questions/screens.ts';
import { quizScreens } from '../features/quiz/screens.ts';
import { raidScreens } from '../features/raid/screens.ts';
import { reportScreens } from '../features/report/screens.ts';
import { rewardScreens } from '../features/reward/screens.ts';
import { scheduleScreens } from '../features/schedule/screens.ts';
import { spireScreens } from '../features/spire/screens.ts';
import { sprintScreens } from '../features/sprint/screens.ts';
import { tournamentScreens } from '../features/tournament/screens.ts';
import { towerScreens } from '../features/tower/screens.ts';
import { welcomeScreens } from '../features/welcome/screens.ts';
import { generalScreens } from './general.ts';
import type { Screens } from './sample.ts';

/** Every screen that the bot can show, once. A test fails on a message that none of them uses. */
export const GALLERY: Record<string, Screens> = {
  general: generalScreens,
  admin: adminScreens,
  badges: badgesScreens,
  character: characterScreens,
  daily: dailyScreens,
  classes: classesScreens,
  duel: duelScreens,
  help: helpScreens,
  history: historyScreens,
  homework: homeworkScreens,
  leaderboard: leaderboardScreens,
  lists: listScreens,
  practice: practiceScreens,
  privacy: privacyScreens,
  questions: questionsScreens,
  quiz: quizScreens,
  raid: raidScreens,
  report: reportScreens,
  reward: rewardScreens,
  schedule: scheduleScreens,
  spire: spireScreens,
  sprint: sprintScreens,
  tournament: tournamentScreens,
  tower: towerScreens,
  welcome: welcomeScreens,
};
