import type { sprint as english } from '../en/sprint.ts';
import type { Translated } from '../translator.ts';

export const sprint: Translated<typeof english> = {
  'command.sprint': 'Zwei Minuten Rechnen gegen die Uhr, nur für dich sichtbar',
  'command.sprint.table': 'Nur diese Einmaleins-Reihe, mit eigenem Rekord',

  'go.sprint': 'Sprint',
  'sprint.title': '⏱️ Sprint',
  'sprint.tableTitle': '⏱️ Sprint: {table, number}er-Reihe',
  'sprint.rules':
    '{seconds, number} Sekunden, {sums, number} Aufgaben pro Formular. Richtig bringt 1 Punkt, falsch oder leer kostet 1. Ein Formular, das du nicht abschickst, kostet nichts.',
  'sprint.ownBest': 'Jede Reihe hat ihren eigenen Rekord und zählt nicht für die Rangliste.',
  'sprint.best': '🏅 Dein Rekord: **{best, number}**',
  'sprint.start': 'Start',
  'sprint.score': 'Punkte: {score}',
  'sprint.ends': 'Die Zeit läuft {when} ab',
  'sprint.formTitle': 'Noch {seconds, plural, one {# Sekunde} other {# Sekunden}}',
  'sprint.mend': 'Nichts wurde gewertet. Drück zum Korrigieren „Antworten“: Deine Eingaben sind noch da.',
  'sprint.finalScore': '🏁 Deine Punkte: {score}',
  'sprint.newBest':
    '{before, plural, =0 {🏅 **Dein erster Rekord!**} other {🏅 **Neuer Rekord!** Dein alter lag bei #.}}',
  'sprint.tally': '{right, number} richtig · {wrong, number} falsch · {blank, number} leer',
  'sprint.tooLate': '⌛ Dein letztes Formular kam nach dem Ende und zählt deshalb nicht.',
  'sprint.leftBlank': 'Du hast nichts eingetragen.',
  'sprint.moreMisses': '{misses, plural, one {# weiterer Fehler steht} other {# weitere Fehler stehen}} in `/history`.',

  'ranking.sprint.tab': 'Sprint',
  'ranking.sprint.title': '🏆 Rangliste: Sprint',
  'ranking.sprint.measure': 'Bester Zwei-Minuten-Sprint',
  'ranking.sprint.value': '**{value, number}**',
  'ranking.sprint.entry': 'Du brauchst mehr als 0 Punkte in einem `/sprint` ohne `table`.',

  'refusal.sprintOver': 'Dieser Sprint ist vorbei. Starte einen neuen mit `/sprint`.',
  'refusal.sprintTakesForms':
    'Im Sprint antwortest du im Formular, das hier zählt also nicht. Drück beim Sprint auf „Antworten“.',
  'refusal.sprintFormSent': 'Dieses Formular hast du schon abgeschickt, das zählt also nicht.',
};
