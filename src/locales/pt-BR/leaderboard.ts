import type { leaderboard as english } from '../en/leaderboard.ts';
import type { Translated } from '../translator.ts';

export const leaderboard: Translated<typeof english> = {
  'command.leaderboard': 'Veja quem lidera neste servidor e qual é a sua posição',
  'command.leaderboard.by': 'O critério do ranking; por padrão, pontuação',
  'command.leaderboard.period':
    'Para pontuação, quiz e torre; por padrão, semana na torre e geral no resto. A semana vira na segunda',

  'leaderboard.tab.week': 'Esta semana',
  'leaderboard.tab.all': 'Geral',
  'leaderboard.allTime': 'geral',
  'leaderboard.thisWeek': 'esta semana, que termina {when}',
  'leaderboard.noWeeks':
    'Não há ranking semanal {by, select, level {de nível} rating {de rating} other {desse tipo}}, então este é o geral.',
  'leaderboard.weeklyPoints': 'Pontos da semana',
  'leaderboard.quizRule':
    'Na semana, valem as respostas digitadas em quizzes em que duas ou mais pessoas pontuaram, fora a rodada cortada por Parar. Até {cap, number} por dia.',
  'leaderboard.pointsRule':
    'Vale um ponto cada acerto digitado de primeira e sem dica, em pergunta próxima do seu nível ou feita a várias pessoas. Até {cap, number} por dia: hoje você tem {today, number} de {cap, number}.',
  'leaderboard.empty': 'Ainda não há ninguém neste ranking. O primeiro lugar está vago!',
  'leaderboard.unranked': 'ainda fora do ranking',

  'ranking.score.tab': 'Pontuação',
  'ranking.score.title': '🏆 Ranking de pontuação',
  'ranking.score.measure': 'Acertos',
  'ranking.score.value': '**{value, number}**',
  'ranking.score.entry':
    '{period, select, week {Basta um ponto nesta semana: tente `/practice`.} other {Basta um acerto: tente `/practice`.}}',
  'ranking.quiz.tab': 'Quiz',
  'ranking.quiz.title': '🏆 Ranking de quiz',
  'ranking.quiz.measure': 'Acertos em quizzes com duas ou mais pessoas',
  'ranking.quiz.value': '**{value, number}**',
  'ranking.quiz.entry':
    '{period, select, week {Basta um acerto digitado nesta semana em um `/quiz` em que duas ou mais pessoas pontuem. Ele conta quando o quiz termina.} other {Basta um acerto em um `/quiz` com duas ou mais pessoas. Ele conta quando o quiz termina.}}',
  'ranking.level.tab': 'Nível',
  'ranking.level.title': '🏆 Ranking de nível',
  'ranking.level.measure': 'Nível, depois XP',
  'ranking.level.value': 'nível **{value, number}**, {tieBreaker, number} XP',
  'ranking.level.entry': 'Basta um pouco de XP: tente `/practice` ou `/duel`.',
  'ranking.rating.tab': 'Rating',
  'ranking.rating.title': '🏆 Ranking por rating',
  'ranking.rating.measure': 'Duelos táticos ranqueados',
  'ranking.rating.value': '**{value, number}**',
  'ranking.rating.entry':
    'São necessários {duels, number} duelos ranqueados contra {opponents, number} pessoas diferentes. Até agora: {ratedDuels, plural, =0 {nenhum duelo} one {# duelo} other {# duelos}}.',
};
