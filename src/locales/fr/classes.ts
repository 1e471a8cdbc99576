import type { classes as english } from '../en/classes.ts';
import type { Translated } from '../translator.ts';

export const classes: Translated<typeof english> = {
  'command.character.class': 'Voir les classes, ou changer la tienne',
  'command.character.class.class': 'Ta nouvelle classe ; c’est gratuit hors combat',

  'classes.yours': 'Ta classe',
  'classes.open': 'Disponible',
  'classes.level': 'Niveau {level, number}',
  'classes.entry': '{className} · {standing}',
  'classes.opensAt': 'Se débloque au niveau {level, number}',
  'classes.also': 'Possède aussi {moves}.',
  'classes.fair': 'Les classes se valent. En changer est gratuit hors combat.',

  'class.adventurer.name': 'Aventurier',
  'class.adventurer.pitch': 'A un sort pour chaque occasion.',
  'class.adventurer.choose': 'Incarner l’aventurier',
  'class.adventurer.chosen': '✅ **Tu incarnes l’aventurier.**',
  'class.knight.name': 'Chevalier',
  'class.knight.pitch': 'Encaisse les coups, puis les rend tous.',
  'class.knight.choose': 'Incarner le chevalier',
  'class.knight.chosen': '✅ **Tu incarnes le chevalier.**',
  'class.witch.name': 'Sorcière',
  'class.witch.pitch': 'Sème les maléfices, puis les moissonne.',
  'class.witch.choose': 'Incarner la sorcière',
  'class.witch.chosen': '✅ **Tu incarnes la sorcière.**',
  'class.rogue.name': 'Voleur',
  'class.rogue.pitch': 'Joue deux fois, vole du mana et mise tout sur un gros coup.',
  'class.rogue.choose': 'Incarner le voleur',
  'class.rogue.chosen': '✅ **Tu incarnes le voleur.**',

  'refusal.classLocked':
    'La classe {className} se débloque au niveau {needed, number}, et tu es au niveau {level, number}. Les calculs et les duels rapportent de l’XP pour `/levelup`.',
  'refusal.seatTaken.class': '⚔️ Tu ne peux pas changer de classe en plein duel. Termine-le ou abandonne d’abord.',
};
