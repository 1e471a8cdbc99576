import type { admin as english } from '../en/admin.ts';
import type { Translated } from '../translator.ts';

export const admin: Translated<typeof english> = {
  'command.admin': 'Administra Sumdown en este servidor',
  'command.admin.settings':
    'Consulta o cambia la zona horaria, el idioma, el rol docente, el tiempo por turno y los quizzes',
  'command.admin.settings.turn_seconds': 'Tiempo para cada turno de un duelo',
  'command.admin.settings.rounds': 'Preguntas por quiz',
  'command.admin.settings.seconds': 'Tiempo para cada pregunta de un quiz',
  'command.admin.settings.topic': 'Tema de los quizzes',
  'command.admin.settings.difficulty': 'Dificultad de los quizzes',
  'command.admin.settings.timezone': 'La hora que rige días y semanas, como Europe/Madrid o America/Bogota',
  'command.admin.settings.language': 'Un idioma para todo el servidor, o a cada miembro el suyo',
  'command.admin.settings.teacher_role':
    'Quién puede poner tareas, gestionar listas, programar partidas y leer informes',
  'command.admin.stop': 'Termina todas las partidas de este canal, sin resultado',
  'command.admin.reset': 'Borra el personaje y el historial de un miembro; pide confirmación',
  'command.admin.reset.user': 'De quién es el personaje',
  'command.admin.unname': 'Quita el nombre a un personaje, sin tocar su progreso',
  'command.admin.unname.user': 'De quién es el personaje',
  'command.admin.export': 'Descarga todas las puntuaciones en un archivo CSV',

  'settings.title': '⚙️ Ajustes',
  'settings.saved': '⚙️ Ajustes guardados',
  'settings.server': 'Servidor',
  'settings.language.auto': 'El de cada miembro',
  'settings.noTeacherRole': 'ninguno (solo quienes tienen Gestionar servidor)',
  'settings.reset': 'Restablecer',
  'settings.reset.question':
    '¿Restablecer todos los ajustes? La zona horaria pasará a UTC, y solo seguirán como docentes quienes tengan **Gestionar servidor**.',
  'settings.duels': 'Duelos',
  'settings.quiz': 'Quiz predeterminado',
  'settings.howToChange': 'Para cambiar un ajuste, indica su opción.',
  'settings.gamesKeepTheirs': 'Las partidas en curso conservan los ajustes con los que empezaron.',

  'stopped.games': '🛑 Detuve {games} en este canal, sin resultado.',
  'stopped.duel': '{count, plural, one {# duelo} other {# duelos}}',
  'stopped.challenge': '{count, plural, one {# desafío} other {# desafíos}}',
  'stopped.quiz': '{count, plural, one {# quiz} other {# quizzes}}',

  'unname.done':
    '✂️ El personaje de {member} ya no se llama {name}: ahora usa su nombre visible en Discord. Conserva su progreso.',
  'unname.note': 'Los mensajes ya publicados mantienen el nombre anterior.',

  'scores.title': '📥 Puntuaciones de este servidor',
  'scores.count': '{count, plural, one {# personaje} other {# personajes}}, de mayor a menor puntuación',

  'refusal.noNameToClear':
    'Su personaje no tiene nombre propio, así que usa su nombre visible en Discord. Para cambiarlo, edita su apodo en el servidor.',
  'refusal.onlyAdmins': 'Esto requiere el permiso **Gestionar servidor**. Pídeselo a alguien que lo tenga.',
  'refusal.onlyTeachers':
    'Esto es para docentes: quienes tienen **Gestionar servidor** o el `teacher_role` de `/admin settings`.',
  'refusal.everyoneAsTeacher':
    'Ese rol lo tiene todo el servidor, así que cualquier estudiante podría leer informes y respuestas. Elige otro.',
  'zone.unknown':
    'Indica la zona horaria con región y ciudad, como `Europe/Madrid` o `America/Bogota`, para que siga los cambios de hora. No se cambió nada.',
  'zone.suggestions': 'Se parece a lo que escribiste: {zones}.',
  'refusal.nothingToStop': 'No hay ninguna partida en este canal. Usa `/admin stop` donde se esté jugando.',
  'refusal.noCharacterToReset': 'No tiene personaje en este servidor, así que no hay nada que borrar.',
};
