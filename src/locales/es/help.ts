import type { help as english } from '../en/help.ts';
import type { Translated } from '../translator.ts';

export const help: Translated<typeof english> = {
  'command.help': 'Cómo se juega',

  'help.intro': '## Sumdown\nLucha en duelos y resuelve cuentas. Cada acierto te da XP y {health, number} de vida.',
  'help.start':
    '`/duel` contra la máquina o contra alguien.\n`/quiz` para todo el canal.\n`/practice` en privado.\n`/stats` muestra tu personaje.',
  'help.footer': 'Sin registro. `/privacy` exporta o borra tus datos.',
  'help.more': 'Más',

  'help.fight.title': 'Luchar',
  'help.fight':
    '`/duel` contra la máquina, o contra alguien con `opponent`. En el duelo de cuentas, resuelves una por jugada.\n`/tower` tiene {floors, number} enemigos y, después, la Aguja infinita.\n`/raid` une a todo el canal contra un jefe.\n`/tournament` es un torneo eliminatorio.\n-# `/attack` hace lo mismo que los botones.',
  'help.count.title': 'Calcular',
  'help.count':
    '`/quiz` es para todo el canal, individual o por equipos (`teams`).\n`/practice` es en privado, a tu nivel y con pistas. Elige un tema (`topic`), de tablas a ecuaciones.\n`/sprint` son dos minutos contra el reloj.\n`/daily` son cinco cuentas al día, con una racha que mantener.\n-# `/answer` hace lo mismo que el botón.',
  'help.grow.title': 'Progresar',
  'help.grow':
    '`/stats` muestra tu ficha y tus insignias.\n`/levelup` gasta tu XP en subir de nivel.\n`/character create` da nombre a tu personaje.\n`/character class` elige entre Caballero, Bruja y Pícaro.\n`/history` y `/leaderboard` muestran cómo vas.',
  'help.teach.title': 'Enseñar',
  'help.teach':
    '`/list import` lee tus preguntas de una hoja de cálculo.\n`/homework set` publica una tarea.\n`/report` muestra a quién le cuesta qué.\n`/schedule add` inicia partidas a una hora fija.\n`/admin reward` da roles por nivel.\n-# `/admin settings` fija el rol docente, la zona horaria y el idioma. Cada estudiante ve sus tareas con `/homework show`.',
};
