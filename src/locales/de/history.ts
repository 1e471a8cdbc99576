import type { history as english } from '../en/history.ts';
import type { Translated } from '../translator.ts';

export const history: Translated<typeof english> = {
  'command.history': 'Deine Aufgaben, Duelle und Fortschritte, nur für dich sichtbar',

  'history.title': '📖 Verlauf von {name}',
  'history.empty': 'Noch nichts da. Ab deinem ersten Spiel stehen hier deine Aufgaben, Duelle und Fortschritte.',
  'history.tab.progress': 'Fortschritt',
  'history.tab.questions': 'Aufgaben',
  'history.tab.tables': '1×1',
  'history.tab.duels': 'Duelle',
  'history.downloadTitle': '📥 Dein Verlauf',
  'history.downloadNote': 'Jede Datei lässt sich als Tabelle öffnen. Die Zeiten sind in UTC.',

  'history.accuracy': '🎯 **{correct, number} von {answered, number} richtig** ({share, number, percent})',
  'history.streak': '🔥 In Folge: {streak, number} · Rekord {best, number}',
  'history.byTopic': 'Können nach Thema, bis {max, number}',
  'history.topic':
    'Können {level, number, ::.0} · {correct, number} von {answered, number} richtig ({share, number, percent})',
  'history.latestQuestions': 'Letzte Aufgaben',
  'history.latestDuels': 'Letzte Duelle',
  'history.record':
    'Insgesamt: {wins, plural, one {# Sieg} other {# Siege}}, {losses, plural, one {# Niederlage} other {# Niederlagen}}, {draws, number} Remis',

  'history.questions.title': '🧮 Deine Aufgaben',
  'history.questions.count': '{total, plural, one {# Antwort} other {# Antworten}}, neueste zuerst',
  'history.questions.empty': 'Noch keine Aufgaben. Jede, die du beantwortest, landet hier.',
  'history.stillOpen': '🔒 *Runde läuft noch*',
  'history.heldBack': '🔒 *sichtbar {when}*',
  'history.outOfTime': 'Zeit abgelaufen',
  'history.given': 'Deine Antwort: {given}',
  'history.chosen': 'Deine Wahl: {given}',
  'history.skipped': 'Ausgelassen',
  'history.hinted': 'mit Tipp',
  'history.source.quiz': 'Quiz',
  'history.source.practice': 'Übung',
  'history.source.duel': 'Duell',
  'history.source.sprint': 'Sprint',

  'history.duels.title': '⚔️ Deine Duelle',
  'history.duels.count': '{total, plural, one {# Duell} other {# Duelle}}, neueste zuerst',
  'history.duels.empty': 'Noch keine Duelle. Jedes, das du beendest, landet hier zur Analyse.',
  'history.outcome.win': '🏆 **Sieg** gegen {name}',
  'history.outcome.loss': '💀 **Niederlage** gegen {name}',
  'history.outcome.draw': '🤝 **Remis** gegen {name}',
  'history.outcome.none': 'Kein Ergebnis gegen {name}',

  'tables.title': '🔢 Dein Einmaleins',
  'tables.tally': '**{mastered, number} von {all, number}** Aufgaben gemeistert',
  'tables.alt':
    'Tafel der {all, number} Einmaleins-Aufgaben: {mastered, number} gemeistert, {learning, number} in Arbeit und {weak, number} unsicher.',
  'tables.weakest': 'Übe {facts}.',
  'tables.rule':
    'Gemeistert ist eine Aufgabe, wenn du sie {run, number}-mal in Folge richtig löst, egal in welchem Spiel. Die erste Zahl ist die Zeile.',
  'tables.state.mastered': 'gemeistert',
  'tables.state.learning': 'in Arbeit',
  'tables.state.weak': 'unsicher',
  'tables.state.unasked': 'offen',
  'tables.practise': 'Einmaleins üben',

  'progress.alt':
    'Diagramm zu Können und Trefferquote {answers, plural, one {bei deiner letzten Antwort} other {bei deinen letzten # Antworten}}, davon {right, number} richtig. {trends}.',
  'progress.summary':
    '**{answers, plural, one {Deine letzte Antwort} other {Deine letzten # Antworten}}:** {right, number} richtig',
  'progress.trend': '{topic}: Können von {from, number, ::.0} auf {to, number, ::.0}',
  'progress.skill': 'Können',
  'progress.accuracy': 'Trefferquote',
  'progress.tally': '{right} von {answered} richtig',
  'progress.band.easy': 'Leicht',
  'progress.band.normal': 'Normal',
  'progress.band.hard': 'Schwer',
  'progress.band.expert': 'Profi',
  'progress.band.master': 'Meister',
};
