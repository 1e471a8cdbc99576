import type { homework as english } from '../en/homework.ts';
import type { Translated } from '../translator.ts';

export const homework: Translated<typeof english> = {
  'command.homework': 'Tareas que cada estudiante hace en privado, a su ritmo',
  'command.homework.set': 'Para docentes: publica una tarea en este canal',
  'command.homework.set.questions': 'Cuántas preguntas recibe cada estudiante',
  'command.homework.set.due': 'Vence al final de este día: 2027-01-15, un día de la semana, hoy o mañana',
  'command.homework.set.topic': 'Qué tema; si lo omites, variado',
  'command.homework.set.table': 'Pregunta una sola tabla de multiplicar',
  'command.homework.set.list': 'Usa una lista de preguntas de este servidor',
  'command.homework.set.difficulty': 'Una dificultad para toda la clase; si lo omites, el nivel de cada estudiante',
  'command.homework.set.role': 'Avisa a este rol y deja empezar solo a sus miembros',
  'command.homework.show': 'Tus tareas abiertas; si eres docente, todas',

  'homework.title': '📝 Tarea: {title}',
  'homework.questions': '{questions, plural, one {# pregunta} other {# preguntas}}',
  'homework.questions.ownLevel': '{questions, plural, one {# pregunta} other {# preguntas}} de tu nivel',
  'homework.forRole': 'para {role}',
  'homework.due': 'Entrega: {date}',
  'homework.dueIn': 'Entrega: {date} ({when})',
  'homework.overdue': '⏰ Venció el {date}. Aún admite respuestas, marcadas como fuera de plazo.',
  'homework.closed': '🔒 Cerrada: ya no admite respuestas.',
  'homework.finished': '{finished, plural, =0 {Nadie ha terminado} one {# ha terminado} other {# han terminado}}',
  'homework.cardNote': 'Se abre en privado. Tus docentes verán tus respuestas.',
  'homework.weekday':
    '{weekday, select, 0 {lunes} 1 {martes} 2 {miércoles} 3 {jueves} 4 {viernes} 5 {sábado} other {domingo}}',
  'homework.dueSuggestion':
    '{days, plural, =0 {hoy} =1 {mañana} other {{weekday}, en # días}}, hasta medianoche en {zone}',

  'history.source.homework': 'tarea',
  'which.homework': 'Tarea: {text}',

  'homework.start': 'Empezar',
  'homework.result': 'Resultado',
  'homework.report': 'Informe',
  'homework.close': 'Cerrar',
  'homework.reopen': 'Reabrir',
  'homework.mistakes': 'Errores',

  'homework.yours': '📝 Tus tareas',
  'homework.all': '📝 Tareas de este servidor',
  'homework.none.pupil': 'No tienes tareas abiertas.',
  'homework.none.teacher': 'Aquí todavía no hay tareas. Publica una con `/homework set`.',
  'homework.state.open': 'Llevas {answered, number} de {questions, number}',
  'homework.state.done': '✅ Entregada · aciertos: {correct, number} de {answered, number}',

  'homework.teachersSee': '👀 **Tus docentes verán tus respuestas**, con tus tiempos, tus pistas y lo que saltes.',
  'homework.ownPace': 'Tienes un intento por pregunta. Sal cuando quieras: con **Empezar** sigues donde lo dejaste.',
  'homework.question': 'Pregunta {number, number} de {questions, number}',
  'homework.late': '⏰ fuera de plazo',
  'homework.skipped': 'Saltar cuenta como error.',
  'homework.solutionLater': '🔒 La solución sale {when}, al vencer la tarea.',
  'homework.solutionsLater': '🔒 Las soluciones salen {when}, al vencer la tarea.',
  'homework.handedIn': '📬 Tarea entregada: {title}',
  'homework.cutShort': '🔒 Se cerró antes de que terminaras: {title}',
  'homework.lateAnswers': '⏰ {late, plural, one {# respuesta} other {# respuestas}} fuera de plazo',
  'homework.mistakes.title': '🔎 {mistakes, plural, one {Tu error} other {Tus # errores}}',

  'homework.badDue.ambiguous':
    'Esa fecha es ambigua: hay quien pone primero el día y hay quien pone el mes. Empieza por el año, como en `2027-01-15`.',
  'homework.badDue.unreadable':
    'No entiendo qué día es ese. Escribe una fecha como `2027-01-15`, un día como `viernes`, `hoy` o `mañana`, y sin hora: la tarea vence al final del día.',
  'homework.badDue.noSuchDate': 'Esa fecha no existe. Escribe año, mes y día, como en `2027-01-15`.',
  'homework.badDue.past': 'Ese día ya pasó en la zona horaria del servidor. Elige hoy o un día posterior.',
  'homework.badDue.tooFar': 'Para esa fecha faltan más de {days, number} días. Revisa el año.',
  'homework.refused.forRole':
    'Esta tarea es para quienes tienen el rol {role}. Si deberías tenerlo, avisa a tu docente.',
  'homework.refused.forPupils':
    'Solo quienes tienen el rol {role} pueden empezar esta tarea. Para probar tú preguntas así, usa `/practice` con el mismo valor de `list` o `topic`.',
  'homework.refused.erased':
    'Tus datos se borraron cuando ya habías empezado esta tarea. Podrás empezarla de cero {when}.',
  'homework.refused.solutionsWait': 'Las soluciones salen {when}, al vencer la tarea. Vuelve a pulsar entonces.',
  'refusal.homeworkGone': 'Esa tarea ya no está guardada. `/homework show` muestra las que hay.',
  'refusal.homeworkClosed': 'Tu docente cerró esa tarea, así que ya no admite respuestas.',
  'refusal.homeworkNotStarted': 'No has empezado esa tarea. Búscala con `/homework show`.',
  'refusal.noMistakes': 'No tienes errores en esa tarea.',
};
