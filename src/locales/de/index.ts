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
 * German: du to one player, ihr to a raid's party or both duellists. Logs are in the present tense.
 *
 * - Sums: Aufgabe (Frage in a quiz or list), Übung, Tipp, auslassen, Können (skill), Niveau (own level), Einmaleins,
 *   7er-Reihe, Tagesrunde (daily), Serie (streak), Formular.
 * - Fights: Zug (turn), Aktion (move), Spielfeld (board), Leben (health; LP after a number), Deckung, Remis, aufgeben,
 *   Gegenüber (a member), Gegner (a foe), Analyse (review), Gruppe (party).
 * - Progress: Profil (sheet), Punkte (score), Wertung (rating), Rangliste, Verlauf, Abzeichen, Turm, Etage,
 *   Spirale (Spire), Lauf (run), Relikt, Sonderregel (twist).
 * - Teaching: Lehrkraft, Hausaufgabe, Bericht, Termin (schedule).
 *
 * Foes, bosses and moves stand in every case, so their names have no article and nothing that declines.
 */
export const german: Catalogue = {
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
