import type { help as english } from '../en/help.ts';
import type { Translated } from '../translator.ts';

export const help: Translated<typeof english> = {
  'command.help': 'So wird gespielt',

  'help.intro':
    '## Sumdown\nKämpfe und rechne. Jede richtige Antwort bringt XP und heilt {health, number} Lebenspunkte (LP).',
  'help.start':
    '`/duel` gegen den Computer oder andere.\n`/quiz` für den ganzen Kanal.\n`/practice` nur für dich.\n`/stats` zeigt deinen Charakter.',
  'help.footer': 'Ohne Anmeldung. `/privacy` exportiert oder löscht deine Daten.',
  'help.more': 'Mehr',

  'help.fight.title': 'Kämpfen',
  'help.fight':
    '`/duel` geht gegen den Computer oder mit `opponent` gegen andere. Im Modus `sums` gehört zu jedem Zug eine Aufgabe.\n`/tower` hat {floors, number} Gegner, dann folgt die endlose Spirale.\n`/raid` schickt den ganzen Kanal gegen einen Boss.\n`/tournament` ist ein K.-o.-Turnier.\n-# `/attack` tut dasselbe wie die Buttons.',
  'help.count.title': 'Rechnen',
  'help.count':
    '`/quiz` ist für den ganzen Kanal, einzeln oder in `teams`.\n`/practice` ist privat, auf deinem Niveau und mit Tipps. Wähle ein `topic`, vom Einmaleins bis zu Gleichungen.\n`/sprint` heißt zwei Minuten gegen die Uhr.\n`/daily` stellt täglich fünf Aufgaben. Halte deine Serie!\n-# `/answer` tut dasselbe wie der Button.',
  'help.grow.title': 'Aufstieg',
  'help.grow':
    '`/stats` zeigt dein Profil und deine Abzeichen.\n`/levelup` tauscht XP gegen ein Level.\n`/character create` gibt deinem Charakter einen Namen.\nMit `/character class` spielst du als Ritter, Hexe oder Schurke.\n`/history` und `/leaderboard` zeigen, wo du stehst.',
  'help.teach.title': 'Unterricht',
  'help.teach':
    '`/list import` liest eigene Fragen aus einer Tabelle.\n`/homework set` stellt Hausaufgaben.\n`/report` zeigt, wem was schwerfällt.\n`/schedule add` startet Spiele zu festen Zeiten.\n`/admin reward` vergibt Rollen für Level.\n-# `/admin settings` legt die Rolle der Lehrkräfte, Zeitzone und Sprache fest. Die Klasse findet ihre Hausaufgaben mit `/homework show`.',
};
