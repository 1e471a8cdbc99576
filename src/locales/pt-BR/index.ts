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
 * Brazilian Portuguese, with "você". Plural rules put 0 in `one`, so a count that can be 0 has an `=0` branch.
 *
 * - Play: conta (sum, fact), pergunta, acerto, tema (topic), treino, desafio diário, sequência (streak), rodada, time,
 *   pontuação (score), habilidade (skill), ranking (leaderboard), rating, medalha, ficha (sheet).
 * - Fights: duelo, turno, jogada (move; ação in a raid), Golpe (Strike), Defesa (Guard), praga (hex), vida, a mana,
 *   painel (board), desistir, ranqueado, a raid, chefão, grupo, andar, Pináculo (Spire), escalada (run).
 *   A foe’s name has no article, so that it can follow "de" and "em".
 * - School: tarefa (homework), prazo, alternativa (choice), resolução, tabuada, algarismo, "vai um", pedir emprestado,
 *   numerador, denominador, fração irredutível.
 * - Discord: cargo (role), tópico (thread), formulário, agendamento (schedule), apertar (press).
 */
export const portuguese: Catalogue = {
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
