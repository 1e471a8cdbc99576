import type { practice as english } from '../en/practice.ts';
import type { Translated } from '../translator.ts';

export const practice: Translated<typeof english> = {
  'command.practice': 'Responde en privado preguntas de tu nivel y recupera vida',
  'command.practice.topic': 'Qué practicar; si lo omites, variado',
  'command.practice.difficulty': 'Quédate en una dificultad; si lo omites, se adapta a tu destreza',
  'command.practice.table': 'Practica una sola tabla de multiplicar',
  'command.practice.answers': 'Por escrito (predeterminado), o eligiendo entre cuatro opciones por la mitad de XP',
  'command.practice.list': 'Practica una lista de preguntas de este servidor',

  'practice.welcome': 'HOLA, {name}',
  'practice.question': 'Pregunta {number, number}',
  'practice.anotherGo': '🔁 otro intento',
  'practice.missed': 'Respondiste {given}. Esta volverá a salir.',
  'practice.hint': 'Pista',
  'practice.skip': 'Saltar',
  'practice.halfXp': 'mitad de XP',
  'practice.skipped': '⏭️ Pregunta saltada',
  'practice.willReturn': 'Cuenta como error, y volverá a salir.',
  'practice.weeklyPoints': '{points, plural, one {+# punto semanal} other {+# puntos semanales}}',
  'practice.capped': 'Ya tienes los {cap, number} puntos semanales de hoy. La puntuación y la XP siguen sumando.',
  'practice.inFight': 'Los aciertos no curan durante un combate, que lleva su propia vida hasta el final.',
  'practice.healedSheet': 'Esa vida es la de tu ficha. Tu duelo lleva la suya hasta el final.',
  'practice.outdated': 'Esa tarjeta era antigua. Esta es tu pregunta abierta.',
  'practice.replaced': 'Tu práctica anterior seguía abierta, y termina aquí:',
  'practice.over': '🐮 Fin de la práctica',
  'practice.noAnswers': 'Esta vez no hubo respuestas. La vaca esperará.',
  'practice.tally': '**Aciertos: {correct, number} de {answered, number}** ({share, number, percent})',
  'practice.pace': '{seconds, number, ::.0}\u00a0s por pregunta',
  'practice.skill':
    'Destreza en {topic}: {before, number, ::.0} → **{after, number, ::.0}** de {max, number} ({difficulty})',
  'practice.missesWaiting':
    '{misses, plural, one {Volverá a salir # pregunta fallada} other {Volverán a salir # preguntas falladas}}',

  'refusal.practiceOver': 'Esa práctica ya terminó. ¡Empieza otra!',
  'refusal.staleQuestion': 'Ya habías respondido esa pregunta, así que esto no contó.',
  'refusal.listWithOtherOptions':
    'Una lista trae sus propias preguntas y opciones. Omite `topic`, `table`, `difficulty` y `answers`, o bien omite `list`.',
  'refusal.tableWithOtherTopic': '`table` solo va con el tema Tablas (`topic:tables`). Omite una de las dos opciones.',
};
