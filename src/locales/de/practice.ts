import type { practice as english } from '../en/practice.ts';
import type { Translated } from '../translator.ts';

export const practice: Translated<typeof english> = {
  'command.practice': 'Übe ganz für dich auf deinem Niveau und heile dich dabei',
  'command.practice.topic': 'Was du üben willst; ohne Angabe gemischt',
  'command.practice.difficulty': 'Bei einer Schwierigkeit bleiben; ohne Angabe passt sie sich deinem Können an',
  'command.practice.table': 'Eine Einmaleins-Reihe üben',
  'command.practice.answers': 'Antworten eintippen (Standard) oder für halbe XP aus vier auswählen',
  'command.practice.list': 'Eine Fragenliste dieses Servers üben',

  'practice.welcome': 'WILLKOMMEN, {name}',
  'practice.question': 'Aufgabe {number, number}',
  'practice.anotherGo': '🔁 neuer Versuch',
  'practice.missed': 'Deine Antwort: {given}. Diese Aufgabe kommt wieder.',
  'practice.hint': 'Tipp',
  'practice.skip': 'Auslassen',
  'practice.halfXp': 'halbe XP',
  'practice.skipped': '⏭️ Ausgelassen',
  'practice.willReturn': 'Das zählt als Fehler, und die Aufgabe kommt wieder.',
  'practice.weeklyPoints': '{points, plural, one {+# Wochenpunkt} other {+# Wochenpunkte}}',
  'practice.capped': 'Du hast alle {cap, number} Wochenpunkte für heute. Punkte und XP gibt es weiterhin.',
  'practice.inFight': 'Im Kampf heilen Antworten nicht: Er hat bis zum Ende seine eigenen LP.',
  'practice.healedSheet': 'Das sind die LP in deinem Profil. Dein Duell hat bis zum Ende seine eigenen.',
  'practice.outdated': 'Diese Karte war veraltet. Hier ist deine offene Aufgabe.',
  'practice.replaced': 'Deine letzte Übung war noch offen und endet hier:',
  'practice.over': '🐮 Übung beendet',
  'practice.noAnswers': 'Diesmal keine Antworten. Die Kuh kann warten.',
  'practice.tally': '**{correct, number} von {answered, number} richtig** ({share, number, percent})',
  'practice.pace': '{seconds, number, ::.0}\u00a0s pro Aufgabe',
  'practice.skill':
    'Können ({topic}): {before, number, ::.0} → **{after, number, ::.0}** von {max, number} ({difficulty})',
  'practice.missesWaiting':
    '{misses, plural, one {# nicht gelöste Aufgabe kommt} other {# nicht gelöste Aufgaben kommen}} wieder',

  'refusal.practiceOver': 'Diese Übung ist vorbei. Starte eine neue!',
  'refusal.staleQuestion': 'Diese Aufgabe hast du schon beantwortet, das zählt also nicht.',
  'refusal.listWithOtherOptions':
    'Eine Liste bringt ihre Fragen und Auswahlantworten selbst mit. Lass entweder `topic`, `table`, `difficulty` und `answers` weg oder `list`.',
  'refusal.tableWithOtherTopic': '`table` passt nur zu `topic:tables`. Lass eins von beiden weg.',
};
