import type { leaderboard as english } from '../en/leaderboard.ts';
import type { Translated } from '../translator.ts';

export const leaderboard: Translated<typeof english> = {
  'command.leaderboard': 'Sieh, wer auf diesem Server vorn liegt und wo du stehst',
  'command.leaderboard.by': 'Wonach sortiert wird; ohne Angabe nach Punkten',
  'command.leaderboard.period': 'Für Punkte, Quiz und Turm; ohne Angabe beim Turm die Woche (ab Montag), sonst gesamt',

  'leaderboard.tab.week': 'Diese Woche',
  'leaderboard.tab.all': 'Gesamt',
  'leaderboard.allTime': 'gesamt',
  'leaderboard.thisWeek': 'diese Woche, endet {when}',
  'leaderboard.noWeeks':
    '{by, select, level {Für das Level} rating {Für die Wertung} other {Hierfür}} gibt es keine Wochenrangliste, deshalb siehst du die gesamte.',
  'leaderboard.weeklyPoints': 'Wochenpunkte',
  'leaderboard.quizRule':
    'Für die Woche zählen eingetippte Antworten aus Quizzen, in denen mindestens zwei gepunktet haben, außer aus einer mit „Stopp“ abgebrochenen Runde. Bis zu {cap, number} am Tag.',
  'leaderboard.pointsRule':
    'Einen Punkt bringt jede richtige Antwort, die du im ersten Versuch ohne Tipp eintippst, wenn die Aufgabe zu deinem Niveau passt oder mehreren gestellt wurde. Bis zu {cap, number} am Tag: Heute hast du {today, number} von {cap, number}.',
  'leaderboard.empty': 'Hier steht noch niemand. Platz 1 ist frei!',
  'leaderboard.unranked': 'noch ohne Platz',

  'ranking.score.tab': 'Punkte',
  'ranking.score.title': '🏆 Rangliste: Punkte',
  'ranking.score.measure': 'Richtige Antworten',
  'ranking.score.value': '**{value, number}**',
  'ranking.score.entry':
    '{period, select, week {Ein Punkt in dieser Woche genügt: Probier `/practice`.} other {Eine richtige Antwort genügt: Probier `/practice`.}}',
  'ranking.quiz.tab': 'Quiz',
  'ranking.quiz.title': '🏆 Rangliste: Quiz',
  'ranking.quiz.measure': 'Richtige Antworten in Quizzen ab zwei Personen',
  'ranking.quiz.value': '**{value, number}**',
  'ranking.quiz.entry':
    '{period, select, week {Tippe diese Woche eine richtige Antwort in einem `/quiz` ein, in dem mindestens zwei punkten. Sie zählt, sobald es endet.} other {Du brauchst eine richtige Antwort in einem `/quiz` ab zwei Personen. Sie zählt, sobald es endet.}}',
  'ranking.level.tab': 'Level',
  'ranking.level.title': '🏆 Rangliste: Level',
  'ranking.level.measure': 'Level, dann XP',
  'ranking.level.value': 'Level **{value, number}**, {tieBreaker, number} XP',
  'ranking.level.entry': 'Ein paar XP genügen: Probier `/practice` oder `/duel`.',
  'ranking.rating.tab': 'Wertung',
  'ranking.rating.title': '🏆 Rangliste: Wertung',
  'ranking.rating.measure': 'Gewertete Taktikduelle',
  'ranking.rating.value': '**{value, number}**',
  'ranking.rating.entry':
    'Du brauchst {duels, number} gewertete Duelle gegen {opponents, number} verschiedene Personen. Bisher: {ratedDuels, plural, one {# Duell} other {# Duelle}}.',
};
