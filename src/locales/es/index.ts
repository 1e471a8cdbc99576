import type { Catalogue } from '../translator.ts';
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

/**
 * For Spain and Latin America alike: tú, never vosotros or ustedes, and no gendered word for a player. The duel log is
 * in the present tense, and foes’ names take no article, so that they can follow «a» and «de».
 *
 * - Games: duelo, desafío (challenge), reto diario, quiz, incursión (raid), torneo, práctica, sprint, tarea, programación.
 * - Fights: jugada (move), vida, maná, Escudo (Guard), rendirse, la máquina (computer), piso, la Aguja (Spire), ascenso (run).
 * - Progress: ficha (sheet), puntuación (score), rating, destreza (skill), racha, insignia, premio, clasificación.
 * - School: cuenta (sum), acierto, error, pista, docente, estudiante, cifra, coma, resto, dividir entre, pedir prestado.
 */
export const spanish: Catalogue = {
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
};
