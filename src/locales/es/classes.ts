import type { classes as english } from '../en/classes.ts';
import type { Translated } from '../translator.ts';

export const classes: Translated<typeof english> = {
  'command.character.class': 'Mira las clases o cambia la tuya',
  'command.character.class.class': 'Tu nueva clase; cambiar es gratis fuera de combate',

  'classes.yours': 'La tuya',
  'classes.open': 'Disponible',
  'classes.level': 'Nivel {level, number}',
  'classes.entry': '{className} · {standing}',
  'classes.opensAt': 'Se desbloquea en el nivel {level, number}',
  'classes.also': 'También tiene {moves}.',
  'classes.fair': 'Las clases están equilibradas. Cambiar es gratis fuera de combate.',

  'class.adventurer.name': 'Aventurero',
  'class.adventurer.pitch': 'Tiene un hechizo para cada ocasión.',
  'class.adventurer.choose': 'Elegir Aventurero',
  'class.adventurer.chosen': '✅ **Tu clase es Aventurero.**',
  'class.knight.name': 'Caballero',
  'class.knight.pitch': 'Aguanta los golpes y luego los devuelve todos.',
  'class.knight.choose': 'Elegir Caballero',
  'class.knight.chosen': '✅ **Tu clase es Caballero.**',
  'class.witch.name': 'Bruja',
  'class.witch.pitch': 'Siembra maleficios y luego los cosecha.',
  'class.witch.choose': 'Elegir Bruja',
  'class.witch.chosen': '✅ **Tu clase es Bruja.**',
  'class.rogue.name': 'Pícaro',
  'class.rogue.pitch': 'Juega dos veces, roba maná y lo apuesta todo a un gran golpe.',
  'class.rogue.choose': 'Elegir Pícaro',
  'class.rogue.chosen': '✅ **Tu clase es Pícaro.**',

  'refusal.classLocked':
    'La clase {className} se desbloquea en el nivel {needed, number}, y estás en el {level, number}. Las cuentas y los duelos dan XP para `/levelup`.',
  'refusal.seatTaken.class': '⚔️ No puedes cambiar de clase durante un duelo. Primero termínalo o ríndete.',
};
