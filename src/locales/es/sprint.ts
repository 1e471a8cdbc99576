import type { sprint as english } from '../en/sprint.ts';
import type { Translated } from '../translator.ts';

export const sprint: Translated<typeof english> = {
  'command.sprint': 'Dos minutos de cuentas contra el reloj, en privado',
  'command.sprint.table': 'Solo esta tabla de multiplicar, con su propio récord personal',

  'go.sprint': 'Sprint',
  'sprint.title': '⏱️ Sprint',
  'sprint.tableTitle': '⏱️ Sprint: la tabla del {table, number}',
  'sprint.rules':
    '{seconds, number} segundos, {sums, number} cuentas por formulario. Cada acierto suma 1. Cada error o respuesta en blanco resta 1, pero un formulario sin enviar no resta nada.',
  'sprint.ownBest': 'Cada tabla tiene su propio récord y no entra en la clasificación.',
  'sprint.best': '🏅 Tu récord: **{best, number}**',
  'sprint.start': 'Empezar',
  'sprint.score': 'Puntos: {score}',
  'sprint.ends': 'El tiempo se acaba {when}',
  'sprint.formTitle': '{seconds, plural, one {Queda # segundo} other {Quedan # segundos}}',
  'sprint.mend': 'Aún no cuenta ninguna. Pulsa Responder para arreglarlo: lo que escribiste sigue ahí.',
  'sprint.finalScore': '🏁 Tu puntuación: {score}',
  'sprint.newBest':
    '{before, plural, =0 {🏅 **¡Tu primer récord personal!**} other {🏅 **¡Nuevo récord personal!** El anterior era #.}}',
  'sprint.tally':
    '{right, plural, one {# acierto} other {# aciertos}} · {wrong, plural, one {# error} other {# errores}} · {blank, number} en blanco',
  'sprint.tooLate': '⌛ Tu último formulario llegó fuera de tiempo, así que no contó.',
  'sprint.leftBlank': 'La dejaste en blanco.',
  'sprint.moreMisses': 'Hay {misses, number} más en `/history`.',

  'ranking.sprint.tab': 'Sprint',
  'ranking.sprint.title': '🏆 Clasificación de sprint',
  'ranking.sprint.measure': 'Mejor sprint de dos minutos',
  'ranking.sprint.value': '**{value, number}**',
  'ranking.sprint.entry': 'Basta pasar de 0 puntos en un `/sprint` sin `table`.',

  'refusal.sprintOver': 'Ese sprint ya terminó. Empieza otro con `/sprint`.',
  'refusal.sprintTakesForms':
    'Las cuentas de un sprint van en su formulario, así que esto no vale. Pulsa Responder en el sprint.',
  'refusal.sprintFormSent': 'Ya habías enviado ese formulario, así que esto no contó.',
};
