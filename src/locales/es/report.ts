import type { report as english } from '../en/report.ts';
import type { Translated } from '../translator.ts';

export const report: Translated<typeof english> = {
  'command.report': 'Para docentes: a quién le cuesta qué, según las tareas y los quizzes de docentes',
  'command.report.user': 'Sobre qué estudiante; si lo omites, toda la clase',

  'report.title.class': '📊 Informe de la clase',
  'report.title.homework': '📊 Informe de la tarea',
  'report.title.pupil': '📊 Informe de {name}',
  'report.totals':
    '{pupils, plural, one {# estudiante} other {# estudiantes}} · {answered, plural, one {# respuesta} other {# respuestas}} · **{share, number, percent} de aciertos**',
  'report.covers':
    'Abarca {homework, plural, one {# tarea} other {# tareas}} y {quizzes, plural, one {# quiz} other {# quizzes}}. Las notas más bajas van primero.',
  'report.column': '{sign} {subject}: {share, number, percent} de aciertos',
  'report.columnHeading': '{number, number}. {subject}',
  'report.marks': '{correct, number}/{answered, number}',
  'report.legend': '🟥 menos del {fair, number, percent} · 🔶 menos del {strong, number, percent} · ✅ el resto',
  'report.legend.late': '⏰ fuera de plazo',
  'report.legend.unfinished': '⏳ sin terminar',
  'report.alt':
    'Cuadrícula con los aciertos de cada estudiante en cada tema. El texto de abajo da los mismos nombres en el mismo orden.',
  'report.morePupils': 'Más estudiantes',
  'report.moreTopics': 'Más temas',
  'report.latestWork': 'Últimas actividades',
  'report.work.homework': 'Tarea para el {date}',
  'report.work.quiz': 'Quiz del {date}',
  'report.mostMissed': 'Las más falladas',
  'report.missed': '{asked, plural, one {Fallada una vez} other {Fallada {missed, number} de # veces}}',
  'report.commonest': '{missed, plural, one {se respondió {given}} other {error más repetido: {given}}}',
  'report.slips': 'Errores más comunes',
  'report.slip': '{times, plural, one {Una vez, en {question}} other {# veces, por ejemplo en {question}}}',
  'report.noMisses': 'No se falló ninguna pregunta.',
  'report.file': '📊 Las respuestas del informe, una por fila',
  'report.footer': 'El archivo tiene una fila por respuesta. La práctica privada nunca sale en un informe.',

  'refusal.nothingToReport':
    'Aún no hay datos. Un informe necesita respuestas a una tarea de `/homework`, o a un `/quiz` ya terminado que haya iniciado alguien con permisos de docente.',
  'refusal.homeworkUnanswered': 'Nadie ha respondido todavía ninguna pregunta de esa tarea.',
  'refusal.pupilNotInReport':
    'Ese miembro no ha respondido a ninguna de las tareas ni de los quizzes de docentes que abarca un informe.',
};
