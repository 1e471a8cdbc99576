import type { homework as english } from '../en/homework.ts';
import type { Translated } from '../translator.ts';

export const homework: Translated<typeof english> = {
  'command.homework': 'Hausaufgaben, die alle für sich und im eigenen Tempo lösen',
  'command.homework.set': 'Für Lehrkräfte: eine Hausaufgabe in diesem Kanal stellen',
  'command.homework.set.questions': 'Wie viele Aufgaben jede Person bekommt',
  'command.homework.set.due': 'Fällig am Ende dieses Tages: 2027-01-15, ein Wochentag, heute oder morgen',
  'command.homework.set.topic': 'Welches Thema; ohne Angabe gemischt',
  'command.homework.set.table': 'Eine Einmaleins-Reihe abfragen',
  'command.homework.set.list': 'Eine Fragenliste dieses Servers abfragen',
  'command.homework.set.difficulty': 'Eine Schwierigkeit für alle; ohne Angabe das jeweils eigene Niveau',
  'command.homework.set.role': 'Diese Rolle anpingen; nur ihre Mitglieder können starten',
  'command.homework.show': 'Deine offenen Hausaufgaben; Lehrkräfte sehen alle',

  'homework.title': '📝 Hausaufgabe: {title}',
  'homework.questions': '{questions, plural, one {# Aufgabe} other {# Aufgaben}}',
  'homework.questions.ownLevel': '{questions, plural, one {# Aufgabe} other {# Aufgaben}} auf deinem Niveau',
  'homework.forRole': 'für {role}',
  'homework.due': 'Fällig am {date}',
  'homework.dueIn': 'Fällig am {date} ({when})',
  'homework.overdue': '⏰ War am {date} fällig. Antworten werden noch angenommen, gelten aber als verspätet.',
  'homework.closed': '🔒 Geschlossen: Antworten ist nicht mehr möglich.',
  'homework.finished': '{finished, plural, =0 {Noch niemand ist fertig} one {# ist fertig} other {# sind fertig}}',
  'homework.cardNote': 'Öffnet sich nur für dich. Lehrkräfte sehen deine Antworten.',
  'homework.weekday':
    '{weekday, select, 0 {Montag} 1 {Dienstag} 2 {Mittwoch} 3 {Donnerstag} 4 {Freitag} 5 {Samstag} other {Sonntag}}',
  'homework.dueSuggestion':
    '{days, plural, =0 {heute} =1 {morgen} other {{weekday}, in # Tagen}}, bis Mitternacht in {zone}',

  'history.source.homework': 'Hausaufgabe',
  'which.homework': 'Hausaufgabe: {text}',

  'homework.start': 'Start',
  'homework.result': 'Ergebnis',
  'homework.report': 'Bericht',
  'homework.close': 'Schließen',
  'homework.reopen': 'Öffnen',
  'homework.mistakes': 'Fehler',

  'homework.yours': '📝 Deine Hausaufgaben',
  'homework.all': '📝 Hausaufgaben dieses Servers',
  'homework.none.pupil': 'Du hast keine offenen Hausaufgaben.',
  'homework.none.teacher': 'Hier gibt es noch keine Hausaufgaben. Mit `/homework set` stellst du eine.',
  'homework.state.open': '{answered, number} von {questions, number} beantwortet',
  'homework.state.done': '✅ Abgegeben: {correct, number} von {answered, number} richtig',

  'homework.teachersSee': '👀 **Lehrkräfte sehen deine Antworten**, samt Zeiten, Tipps und ausgelassenen Aufgaben.',
  'homework.ownPace': 'Du hast einen Versuch pro Aufgabe. Mach Pause, wann du willst: **Start** bringt dich zurück.',
  'homework.question': 'Aufgabe {number, number} von {questions, number}',
  'homework.late': '⏰ verspätet',
  'homework.skipped': 'Auslassen zählt als Fehler.',
  'homework.solutionLater': '🔒 Die Lösung gibt es {when}, wenn die Hausaufgabe fällig ist.',
  'homework.solutionsLater': '🔒 Die Lösungen gibt es {when}, wenn die Hausaufgabe fällig ist.',
  'homework.handedIn': '📬 Abgegeben: {title}',
  'homework.cutShort': '🔒 Geschlossen, bevor du fertig warst: {title}',
  'homework.lateAnswers': '⏰ {late, plural, one {# verspätete Antwort} other {# verspätete Antworten}}',
  'homework.mistakes.title': '🔎 {mistakes, plural, one {Dein Fehler} other {Deine # Fehler}}',

  'homework.badDue.ambiguous':
    'Dieses Datum ist nicht eindeutig: Manche schreiben den Tag zuerst, andere den Monat. Beginne mit dem Jahr, etwa `2027-01-15`.',
  'homework.badDue.unreadable':
    'Das erkenne ich nicht als Tag. Gib ein Datum wie `2027-01-15`, einen Wochentag wie `Freitag`, `heute` oder `morgen` an, ohne Uhrzeit: Hausaufgaben sind am Ende des Tages fällig.',
  'homework.badDue.noSuchDate': 'Dieses Datum gibt es nicht. Schreib Jahr, Monat und Tag, etwa `2027-01-15`.',
  'homework.badDue.past':
    'Dieser Tag ist in der Zeitzone des Servers schon vorbei. Wähle heute oder einen späteren Tag.',
  'homework.badDue.tooFar': 'Bis dahin sind es über {days, number} Tage. Prüfe das Jahr.',
  'homework.refused.forRole':
    'Diese Hausaufgabe ist für Mitglieder von {role}. Frag eine Lehrkraft, falls du dazugehören solltest.',
  'homework.refused.forPupils':
    'Nur Mitglieder von {role} können diese Hausaufgabe starten. Solche Fragen probierst du selbst mit `/practice` aus, mit derselben Angabe bei `list` oder `topic`.',
  'homework.refused.erased':
    'Deine Daten wurden gelöscht, nachdem du diese Hausaufgabe begonnen hattest. Du kannst sie {when} neu anfangen.',
  'homework.refused.solutionsWait':
    'Die Lösungen gibt es {when}, wenn die Hausaufgabe fällig ist. Drück dann noch mal.',
  'refusal.homeworkGone': 'Diese Hausaufgabe ist nicht mehr gespeichert. `/homework show` zeigt, welche es gibt.',
  'refusal.homeworkClosed': 'Eine Lehrkraft hat diese Hausaufgabe geschlossen. Antworten ist nicht mehr möglich.',
  'refusal.homeworkNotStarted': 'Diese Hausaufgabe hast du noch nicht begonnen. Du findest sie mit `/homework show`.',
  'refusal.noMistakes': 'In dieser Hausaufgabe hast du keine Fehler.',
};
