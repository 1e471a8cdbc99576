import { admin } from './admin.ts';
import { badges } from './badges.ts';
import { character } from './character.ts';
import { classes } from './classes.ts';
import { core } from './core.ts';
import { daily } from './daily.ts';
import { duel } from './duel.ts';
import { help } from './help.ts';
import { history } from './history.ts';
import { homework } from './homework.ts';
import { leaderboard } from './leaderboard.ts';
import { lists } from './lists.ts';
import { methods } from './methods.ts';
import { moves } from './moves.ts';
import { practice } from './practice.ts';
import { privacy } from './privacy.ts';
import { questions } from './questions.ts';
import { quiz } from './quiz.ts';
import { raid } from './raid.ts';
import { report } from './report.ts';
import { reward } from './reward.ts';
import { schedule } from './schedule.ts';
import { school } from './school.ts';
import { spire } from './spire.ts';
import { spireFoes } from './spire-foes.ts';
import { sprint } from './sprint.ts';
import { tournament } from './tournament.ts';
import { tower } from './tower.ts';
import { welcome } from './welcome.ts';

/** ICU messages, with Discord's markup. Their keys and placeholders are the types of every language. */
export const english = {
  ...admin,
  ...badges,
  ...character,
  ...classes,
  ...core,
  ...daily,
  ...duel,
  ...help,
  ...history,
  ...homework,
  ...leaderboard,
  ...lists,
  ...methods,
  ...moves,
  ...practice,
  ...privacy,
  ...questions,
  ...quiz,
  ...raid,
  ...report,
  ...reward,
  ...schedule,
  ...school,
  ...spire,
  ...spireFoes,
  ...sprint,
  ...tournament,
  ...tower,
  ...welcome,
} as const;
