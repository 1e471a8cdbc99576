import type { privacy as english } from '../en/privacy.ts';
import type { Translated } from '../translator.ts';

export const privacy: Translated<typeof english> = {
  'command.privacy': 'Descarga o borra tus datos de este servidor',
  'command.privacy.export': 'Descarga en un archivo todo lo guardado sobre ti en este servidor',
  'command.privacy.delete': 'Borra todo lo guardado sobre ti en este servidor; pide confirmación',

  'export.title': '📥 Tus datos en este servidor',
  'export.note':
    'Todo lo que guardo aquí sobre ti, en JSON. `/history` tiene hojas de cálculo, y `/privacy delete` lo borra todo.',
  'privacy.teachersSee':
    'Tus docentes ven tu nombre, tu ID y tus respuestas, con sus tiempos, pistas y preguntas saltadas, en las tareas y en los quizzes que así lo avisan. Nunca ven tus respuestas en prácticas, duelos, sprints, retos diarios ni otros juegos.',

  'erase.whatGoes':
    'El personaje, las puntuaciones, el rating, el historial y las notas de las tareas se borran para siempre. Los rivales conservan sus duelos, contra «{erased}».',
  'erase.whatStays':
    'Para que borrar no sirva para saltarse límites, esto se guarda cerca de un día, con un código en lugar del ID: el número de puntos, partidas y premios de hoy, los duelos y desafíos recientes, y qué tareas y juegos se empezaron.',
  'erase.kept': 'Cancelado. No se borró nada.',
  'erase.own.title': '🗑️ ¿Borrar tus datos de este servidor?',
  'erase.own.character': 'Esto borra a **{name}**.',
  'erase.own.noCharacter': 'No tienes personaje. Un desafío dirigido a ti contiene tu ID, y se cancelará.',
  'erase.own.duelling': '⚠️ Perderás por rendición tu duelo en curso.',
  'erase.own.note':
    'Los mensajes ya publicados en Discord se quedan. Si antes quieres una copia, usa `/privacy export`.',
  'erase.own.done': '🗑️ Se borraron tus datos de este servidor. Si vuelves a jugar, empezarás de cero.',
  'erase.other.title': '🗑️ ¿Borrar a {name}?',
  'erase.other.character': 'Es el personaje de {member}.',
  'erase.other.duelling': '⚠️ Perderá por rendición su duelo en curso.',
  'erase.other.done': '🗑️ Personaje borrado. Si esa persona vuelve a jugar, empezará de cero.',

  'refusal.duelDamaged':
    'El registro de jugadas de este duelo se dañó, así que no puedo analizarlo. El resultado se mantiene.',
  'refusal.exportUnderWay': 'Sigo preparando el último archivo que pediste. Pide otro cuando llegue.',
  'refusal.nothingStored': 'No guardo nada sobre ti en este servidor.',
  'refusal.staleErasure':
    'Este botón ya no vale, así que no borró nada. Vuelve a usar el comando si queda algo por borrar.',
};
