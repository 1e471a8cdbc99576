import type { daily as english } from '../en/daily.ts';
import type { Translated } from '../translator.ts';

export const daily: Translated<typeof english> = {
  'command.daily': 'Die fünf Aufgaben des Tages auf diesem Server, nur für dich sichtbar',

  'go.daily': 'Tagesrunde',
  'daily.title': '🗓️ Tagesrunde · {date, date, medium}',
  'daily.rules':
    '{sums, number} Aufgaben von leicht bis schwer, für den ganzen Server dieselben. Du hast je einen Versuch.',
  'daily.stakes':
    '{streak, plural, =0 {🔥 Ob richtig oder falsch: Spiel zu Ende, dann startest du eine Serie und bekommst {xp, number} Bonus-XP.} other {🔥 Ob richtig oder falsch: Spiel zu Ende, dann hast du **{next, number} Tage in Folge** und bekommst {xp, number} Bonus-XP.}}',
  'daily.sum': 'Aufgabe {step, number} von {sums, number}',
  'daily.oneTry': 'Ein Versuch. Kommst du nicht weiter, rate einfach: Deine Serie bleibt.',
  'daily.clockWaits': '**Antworten** zeigt die Aufgabe und startet die Uhr.',
  'daily.clockRuns': 'Die Uhr für diese Aufgabe läuft.',
  'daily.pastMidnight':
    'Das ist die Runde von gestern. Sie zählt noch, wenn du bis eine Stunde nach Mitternacht fertig bist.',
  'daily.score': '**{right, number} von {sums, number}** richtig',
  'daily.time': '⏱️ **{minutes, number}:{seconds, number, ::00}**',
  'daily.streak': '🔥 **{streak, plural, one {# Tag} other {# Tage}}** in Folge',
  'daily.paid': '🎁 +{xp, number} XP, davon {bonus, number} als Bonus',
  'daily.next': 'Die nächste Tagesrunde kommt {when}.',
  'daily.todayWaits': 'Das war die von gestern. Die von heute wartet schon.',
  'daily.share': 'Teilen',
  'daily.tryIt': 'Tagesrunde spielen',
  'which.daily': 'Tagesrunde: {text}',
  'history.source.daily': 'Tagesrunde',

  'ranking.streak.tab': 'Serie',
  'ranking.streak.title': '🏆 Rangliste: Serie',
  'ranking.streak.measure': 'Tage in Folge mit `/daily`',
  'ranking.streak.value': '🔥 **{value, plural, one {# Tag} other {# Tage}}**',
  'ranking.streak.entry': 'Spiel heute `/daily` zu Ende, um eine Serie zu starten.',

  'refusal.dailyTaken': 'Die heutige Tagesrunde hast du schon gespielt. Die nächste kommt {when}.',
  'refusal.dailyOver': 'Diese Tagesrunde ist vorbei, deine Antwort zählt also nicht. Die heutige gibt es mit `/daily`.',
  'refusal.dailySumAnswered': 'Diese Aufgabe hast du schon beantwortet, das zählt also nicht.',
  'refusal.dailyShared': 'Dieses Ergebnis hast du schon geteilt.',
  'refusal.dailyNotKept': 'Teilen kannst du nur deine letzte Tagesrunde, und erst, wenn sie fertig ist.',
};
