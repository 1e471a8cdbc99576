import type { leaderboard as english } from '../en/leaderboard.ts';
import type { Translated } from '../translator.ts';

export const leaderboard: Translated<typeof english> = {
  'command.leaderboard': 'Mira quién lidera este servidor y en qué puesto vas',
  'command.leaderboard.by': 'Qué clasificación; si lo omites, por puntuación',
  'command.leaderboard.period':
    'Para puntuación, quiz y torre. Si lo omites: semanal (desde el lunes) en torre, general en el resto',

  'leaderboard.tab.week': 'Esta semana',
  'leaderboard.tab.all': 'General',
  'leaderboard.allTime': 'general',
  'leaderboard.thisWeek': 'esta semana, que termina {when}',
  'leaderboard.noWeeks':
    'No hay clasificación semanal {by, select, level {por nivel} rating {por rating} other {de este tipo}}, así que esta es la general.',
  'leaderboard.weeklyPoints': 'Puntos semanales',
  'leaderboard.quizRule':
    'Para la semana cuentan las respuestas escritas en quizzes donde puntuaron dos o más, salvo una ronda cortada con Parar. Hasta {cap, number} al día.',
  'leaderboard.pointsRule':
    'Un punto es un acierto por escrito, al primer intento y sin pista, en una pregunta cercana a tu nivel o hecha a varias personas. Hasta {cap, number} al día: hoy llevas {today, number} de {cap, number}.',
  'leaderboard.empty': 'Aún no hay nadie en esta clasificación. ¡El primer puesto está libre!',
  'leaderboard.unranked': 'aún sin clasificar',

  'ranking.score.tab': 'Puntuación',
  'ranking.score.title': '🏆 Clasificación por puntuación',
  'ranking.score.measure': 'Aciertos',
  'ranking.score.value': '**{value, number}**',
  'ranking.score.entry':
    '{period, select, week {Basta un punto esta semana: prueba `/practice`.} other {Basta un acierto: prueba `/practice`.}}',
  'ranking.quiz.tab': 'Quiz',
  'ranking.quiz.title': '🏆 Clasificación de quizzes',
  'ranking.quiz.measure': 'Aciertos en quizzes de dos o más personas',
  'ranking.quiz.value': '**{value, number}**',
  'ranking.quiz.entry':
    '{period, select, week {Basta un acierto por escrito esta semana en un `/quiz` donde puntúen dos o más. Se suma al terminar.} other {Basta un acierto en un `/quiz` de dos o más personas. Se suma al terminar.}}',
  'ranking.level.tab': 'Nivel',
  'ranking.level.title': '🏆 Clasificación por nivel',
  'ranking.level.measure': 'Nivel y, después, XP',
  'ranking.level.value': 'nivel **{value, number}**, {tieBreaker, number} XP',
  'ranking.level.entry': 'Basta un poco de XP: prueba `/practice` o `/duel`.',
  'ranking.rating.tab': 'Rating',
  'ranking.rating.title': '🏆 Clasificación por rating',
  'ranking.rating.measure': 'Duelos tácticos con rating',
  'ranking.rating.value': '**{value, number}**',
  'ranking.rating.entry':
    'Hacen falta {duels, number} duelos con rating contra {opponents, number} personas distintas. Llevas {ratedDuels, plural, one {# duelo} other {# duelos}}.',
};
