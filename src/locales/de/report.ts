import type { report as english } from '../en/report.ts';
import type { Translated } from '../translator.ts';

export const report: Translated<typeof english> = {
  'command.report': 'Für Lehrkräfte: wem was schwerfällt, aus Hausaufgaben und Quizzen von Lehrkräften',
  'command.report.user': 'Eine Person; ohne Angabe die ganze Klasse',

  'report.title.class': '📊 Klassenbericht',
  'report.title.homework': '📊 Hausaufgabenbericht',
  'report.title.pupil': '📊 Bericht zu {name}',
  'report.totals':
    '{pupils, plural, one {# Person} other {# Personen}} · {answered, plural, one {# Antwort} other {# Antworten}} · **{share, number, percent} richtig**',
  'report.covers':
    'Grundlage: {homework, plural, =0 {keine Hausaufgabe} one {# Hausaufgabe} other {# Hausaufgaben}} und {quizzes, plural, =0 {kein Quiz} one {# Quiz} other {# Quizze}}. Die schwächsten Ergebnisse stehen oben.',
  'report.column': '{sign} {subject}: {share, number, percent} richtig',
  'report.columnHeading': '{number, number}. {subject}',
  'report.marks': '{correct, number}/{answered, number}',
  'report.legend': '🟥 unter {fair, number, percent} · 🔶 unter {strong, number, percent} · ✅ alle anderen',
  'report.legend.late': '⏰ verspätet',
  'report.legend.unfinished': '⏳ nicht fertig',
  'report.alt':
    'Eine Tabelle der richtigen Antworten nach Person und Thema. Der Text darunter nennt dieselben Personen in derselben Reihenfolge.',
  'report.morePupils': 'Mehr Namen',
  'report.moreTopics': 'Mehr Themen',
  'report.latestWork': 'Zuletzt bearbeitet',
  'report.work.homework': 'Hausaufgabe zum {date}',
  'report.work.quiz': 'Quiz vom {date}',
  'report.mostMissed': 'Am häufigsten falsch',
  'report.missed': '{asked, plural, one {Einmal falsch} other {{missed, number} von # Mal falsch}}',
  'report.commonest': '{missed, plural, one {Antwort: {given}} other {häufigste falsche Antwort: {given}}}',
  'report.slips': 'Typische Fehler',
  'report.slip': '{times, plural, one {Einmal, bei {question}} other {#-mal, etwa bei {question}}}',
  'report.noMisses': 'Keine Aufgabe wurde falsch beantwortet.',
  'report.file': '📊 Die Antworten zum Bericht, eine pro Zeile',
  'report.footer': 'Die Datei hat eine Zeile pro Antwort. Private Übungen stehen nie in einem Bericht.',

  'refusal.nothingToReport':
    'Es gibt noch nichts zu berichten. Ein Bericht braucht Antworten aus `/homework` oder aus einem beendeten `/quiz`, das eine Lehrkraft gestartet hat.',
  'refusal.homeworkUnanswered': 'In dieser Hausaufgabe hat noch niemand etwas beantwortet.',
  'refusal.pupilNotInReport':
    'Dieses Mitglied hat in den Hausaufgaben und Quizzen, die ein Bericht erfasst, nichts beantwortet.',
};
