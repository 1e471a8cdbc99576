import type { classes as english } from '../en/classes.ts';
import type { Translated } from '../translator.ts';

export const classes: Translated<typeof english> = {
  'command.character.class': 'Sieh dir die Klassen an oder wechsle deine',
  'command.character.class.class': 'Deine neue Klasse; der Wechsel ist außerhalb von Kämpfen kostenlos',

  'classes.yours': 'Gewählt',
  'classes.open': 'Frei',
  'classes.level': 'Level {level, number}',
  'classes.entry': '{className} · {standing}',
  'classes.opensAt': 'Ab Level {level, number}',
  'classes.also': 'Kann außerdem {moves}.',
  'classes.fair': 'Alle Klassen sind gleich stark. Außerhalb von Kämpfen wechselst du kostenlos.',

  'class.adventurer.name': 'Abenteurer',
  'class.adventurer.pitch': 'Hat für jede Lage einen Zauber parat.',
  'class.adventurer.choose': 'Als Abenteurer spielen',
  'class.adventurer.chosen': '✅ **Du spielst als Abenteurer.**',
  'class.knight.name': 'Ritter',
  'class.knight.pitch': 'Steckt viel ein und zahlt dann alles heim.',
  'class.knight.choose': 'Als Ritter spielen',
  'class.knight.chosen': '✅ **Du spielst als Ritter.**',
  'class.witch.name': 'Hexe',
  'class.witch.pitch': 'Sät Flüche und fährt dann die Ernte ein.',
  'class.witch.choose': 'Als Hexe spielen',
  'class.witch.chosen': '✅ **Du spielst als Hexe.**',
  'class.rogue.name': 'Schurke',
  'class.rogue.pitch': 'Zieht zweimal, klaut Mana und setzt alles auf einen Treffer.',
  'class.rogue.choose': 'Als Schurke spielen',
  'class.rogue.chosen': '✅ **Du spielst als Schurke.**',

  'refusal.classLocked':
    'Die Klasse {className} gibt es ab Level {needed, number}, und du bist Level {level, number}. Aufgaben und Duelle bringen die XP für `/levelup`.',
  'refusal.seatTaken.class': '⚔️ Im Duell kannst du die Klasse nicht wechseln. Spiel es erst zu Ende oder gib auf.',
};
