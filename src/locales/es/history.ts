import type { history as english } from '../en/history.ts';
import type { Translated } from '../translator.ts';

export const history: Translated<typeof english> = {
  'command.history': 'Tus preguntas, duelos y progreso, solo para ti',

  'history.title': '📖 Historial de {name}',
  'history.empty': 'Aún no hay nada. Tus preguntas, duelos y progreso se guardan desde tu primera partida.',
  'history.tab.progress': 'Progreso',
  'history.tab.questions': 'Preguntas',
  'history.tab.tables': 'Tablas',
  'history.tab.duels': 'Duelos',
  'history.downloadTitle': '📥 Tu historial',
  'history.downloadNote': 'Cada archivo se abre como hoja de cálculo. Las horas están en UTC.',

  'history.accuracy': '🎯 **Aciertos: {correct, number} de {answered, number}** ({share, number, percent})',
  'history.streak': '🔥 Seguidos: {streak, number} · récord: {best, number}',
  'history.byTopic': 'Destreza por tema, sobre {max, number}',
  'history.topic':
    'Destreza {level, number, ::.0} · aciertos: {correct, number} de {answered, number} ({share, number, percent})',
  'history.latestQuestions': 'Últimas preguntas',
  'history.latestDuels': 'Últimos duelos',
  'history.record':
    'En total: {wins, plural, one {# victoria} other {# victorias}}, {losses, plural, one {# derrota} other {# derrotas}}, {draws, plural, one {# empate} other {# empates}}',

  'history.questions.title': '🧮 Tus preguntas',
  'history.questions.count': '{total, plural, one {# respuesta} other {# respuestas, desde la más reciente}}',
  'history.questions.empty': 'Aún no hay preguntas. Cada una que respondas se guarda aquí.',
  'history.stillOpen': '🔒 *ronda aún abierta*',
  'history.heldBack': '🔒 *se muestra {when}*',
  'history.outOfTime': 'Se acabó el tiempo',
  'history.given': 'Respondiste {given}',
  'history.chosen': 'Elegiste {given}',
  'history.skipped': 'La saltaste',
  'history.hinted': 'con pista',
  'history.source.quiz': 'quiz',
  'history.source.practice': 'práctica',
  'history.source.duel': 'duelo',
  'history.source.sprint': 'sprint',

  'history.duels.title': '⚔️ Tus duelos',
  'history.duels.count': '{total, plural, one {# duelo} other {# duelos, desde el más reciente}}',
  'history.duels.empty': 'Aún no hay duelos. Cada uno que termines se guarda aquí, para analizarlo.',
  'history.outcome.win': '🏆 **Victoria** contra {name}',
  'history.outcome.loss': '💀 **Derrota** contra {name}',
  'history.outcome.draw': '🤝 **Empate** con {name}',
  'history.outcome.none': 'Sin resultado contra {name}',

  'tables.title': '🔢 Tus tablas de multiplicar',
  'tables.tally': 'Dominas **{mastered, number} de {all, number}** multiplicaciones',
  'tables.alt':
    'Cuadrícula de las {all, number} multiplicaciones de las tablas. Dominadas: {mastered, number}. En camino: {learning, number}. Por repasar: {weak, number}.',
  'tables.weakest': 'Repasa {facts}.',
  'tables.rule':
    'Dominas una multiplicación al acertarla {run, number} veces seguidas, en cualquier juego. Su primer número es la fila.',
  'tables.state.mastered': 'dominada',
  'tables.state.learning': 'en camino',
  'tables.state.weak': 'repasar',
  'tables.state.unasked': 'sin ver',
  'tables.practise': 'Practicar tablas',

  'progress.alt':
    'Gráfico de destreza y aciertos en {answers, plural, one {tu última respuesta} other {tus últimas # respuestas}}, con {right, plural, one {# acierto} other {# aciertos}}. {trends}.',
  'progress.summary':
    '**En {answers, plural, one {tu última respuesta} other {tus últimas # respuestas}}:** {right, plural, one {# acierto} other {# aciertos}}',
  'progress.trend': '{topic}: la destreza pasó de {from, number, ::.0} a {to, number, ::.0}',
  'progress.skill': 'Destreza',
  'progress.accuracy': 'Evolución de aciertos',
  'progress.tally': '{right} de {answered} bien',
  'progress.band.easy': 'Fácil',
  'progress.band.normal': 'Normal',
  'progress.band.hard': 'Difícil',
  'progress.band.expert': 'Experto',
  'progress.band.master': 'Maestro',
};
