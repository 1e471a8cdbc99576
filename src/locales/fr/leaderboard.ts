import type { leaderboard as english } from '../en/leaderboard.ts';
import type { Translated } from '../translator.ts';

export const leaderboard: Translated<typeof english> = {
  'command.leaderboard': 'Voir qui mène sur ce serveur, et où tu te situes',
  'command.leaderboard.by': 'Le critère du classement ; le score par défaut',
  'command.leaderboard.period':
    'Pour score, quiz et tour. Par défaut : la semaine (dès lundi) pour la tour, sinon le général',

  'leaderboard.tab.week': 'Cette semaine',
  'leaderboard.tab.all': 'Général',
  'leaderboard.allTime': 'depuis le début',
  'leaderboard.thisWeek': 'cette semaine, qui se termine {when}',
  'leaderboard.noWeeks':
    'Il n’y a pas de classement hebdo {by, select, level {par niveau} rating {par cote} other {de ce type}} : voici le classement général.',
  'leaderboard.weeklyPoints': 'Points hebdo',
  'leaderboard.quizRule':
    'La semaine compte les réponses tapées dans les quiz où au moins deux personnes ont marqué, sauf dans une manche interrompue par Arrêter. Jusqu’à {cap, number} par jour.',
  'leaderboard.pointsRule':
    'Un point, c’est une bonne réponse tapée du premier coup, sans indice, à une question proche de ton niveau ou posée à plusieurs. Jusqu’à {cap, number} par jour : tu en as {today, number} sur {cap, number} aujourd’hui.',
  'leaderboard.empty': 'Personne dans ce classement pour l’instant. La première place est à prendre !',
  'leaderboard.unranked': 'pas encore au classement',

  'ranking.score.tab': 'Score',
  'ranking.score.title': '🏆 Classement par score',
  'ranking.score.measure': 'Bonnes réponses',
  'ranking.score.value': '**{value, number}**',
  'ranking.score.entry':
    '{period, select, week {Il suffit d’un point cette semaine : essaie `/practice`.} other {Il suffit d’une bonne réponse : essaie `/practice`.}}',
  'ranking.quiz.tab': 'Quiz',
  'ranking.quiz.title': '🏆 Classement des quiz',
  'ranking.quiz.measure': 'Bonnes réponses aux quiz joués à plusieurs',
  'ranking.quiz.value': '**{value, number}**',
  'ranking.quiz.entry':
    '{period, select, week {Il faut une bonne réponse tapée cette semaine dans un `/quiz` où au moins deux personnes ont marqué. Elle compte à la fin du quiz.} other {Il faut une bonne réponse dans un `/quiz` joué à plusieurs. Elle compte à la fin du quiz.}}',
  'ranking.level.tab': 'Niveau',
  'ranking.level.title': '🏆 Classement par niveau',
  'ranking.level.measure': 'Niveau, puis XP',
  'ranking.level.value': 'niveau **{value, number}**, {tieBreaker, number} XP',
  'ranking.level.entry': 'Il faut un peu d’XP : essaie `/practice` ou `/duel`.',
  'ranking.rating.tab': 'Cote',
  'ranking.rating.title': '🏆 Classement par cote',
  'ranking.rating.measure': 'Duels tactiques classés',
  'ranking.rating.value': '**{value, number}**',
  'ranking.rating.entry':
    'Il faut {duels, number} duels classés contre {opponents, number} personnes différentes. Pour l’instant : {ratedDuels, plural, one {# duel} other {# duels}}.',
};
