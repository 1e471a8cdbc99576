import type { admin as english } from '../en/admin.ts';
import type { Translated } from '../translator.ts';

export const admin: Translated<typeof english> = {
  'command.admin': 'Sumdown auf diesem Server verwalten',
  'command.admin.settings': 'Zeitzone, Sprache, Rolle der Lehrkräfte, Zugzeit und Quiz-Vorgaben ansehen oder ändern',
  'command.admin.settings.turn_seconds': 'Zeit für jeden Zug im Duell',
  'command.admin.settings.rounds': 'Fragen pro Quiz',
  'command.admin.settings.seconds': 'Zeit für jede Quizfrage',
  'command.admin.settings.topic': 'Worum es im Quiz geht',
  'command.admin.settings.difficulty': 'Wie schwer ein Quiz ist',
  'command.admin.settings.timezone': 'Wonach sich Tage und Wochen richten, z. B. Europe/Berlin',
  'command.admin.settings.language': 'Eine Sprache für alle, oder für jedes Mitglied die eigene',
  'command.admin.settings.teacher_role':
    'Wer Hausaufgaben stellen, Listen pflegen, Spiele planen und Berichte lesen darf',
  'command.admin.stop': 'Alle Spiele in diesem Kanal ohne Ergebnis beenden',
  'command.admin.reset': 'Charakter und Verlauf eines Mitglieds löschen; fragt vorher nach',
  'command.admin.reset.user': 'Wessen Charakter',
  'command.admin.unname': 'Den Namen eines Charakters entfernen; der Fortschritt bleibt',
  'command.admin.unname.user': 'Wessen Charakter',
  'command.admin.export': 'Alle Punktestände als CSV-Datei herunterladen',

  'settings.title': '⚙️ Einstellungen',
  'settings.saved': '⚙️ Einstellungen gespeichert',
  'settings.server': 'Server',
  'settings.language.auto': 'Je nach Mitglied',
  'settings.noTeacherRole': 'keine, also nur mit „Server verwalten“',
  'settings.reset': 'Zurücksetzen',
  'settings.reset.question':
    'Alle Einstellungen zurücksetzen? Die Zeitzone ist dann UTC, und Lehrkraft bleibt nur, wer **Server verwalten** darf.',
  'settings.duels': 'Duelle',
  'settings.quiz': 'Quiz-Vorgaben',
  'settings.howToChange': 'Zum Ändern gib die jeweilige Option an.',
  'settings.gamesKeepTheirs': 'Laufende Spiele behalten ihre bisherigen Einstellungen.',

  'stopped.games': '🛑 In diesem Kanal ohne Ergebnis beendet: {games}.',
  'stopped.duel': '{count, plural, one {# Duell} other {# Duelle}}',
  'stopped.challenge': '{count, plural, one {# Herausforderung} other {# Herausforderungen}}',
  'stopped.quiz': '{count, plural, one {# Quiz} other {# Quizze}}',

  'unname.done':
    '✂️ Der Charakter von {member} heißt nicht mehr {name}, sondern trägt den Anzeigenamen. Der Fortschritt bleibt.',
  'unname.note': 'In schon gesendeten Nachrichten bleibt der alte Name stehen.',

  'scores.title': '📥 Punktestände dieses Servers',
  'scores.count': '{count, plural, one {# Charakter} other {# Charaktere}}, höchste Punktzahl zuerst',

  'refusal.noNameToClear':
    'Dieser Charakter hat keinen eigenen Namen und trägt den Anzeigenamen. Den änderst du über den Server-Nickname.',
  'refusal.onlyAdmins': 'Dafür brauchst du die Berechtigung **Server verwalten**. Frag jemanden, der sie hat.',
  'refusal.onlyTeachers':
    'Das können nur Lehrkräfte, also alle mit **Server verwalten** oder mit der `teacher_role` aus `/admin settings`.',
  'refusal.everyoneAsTeacher':
    'Diese Rolle hat der ganze Server, also könnten alle Berichte und Lösungen lesen. Wähle eine andere.',
  'zone.unknown':
    'Gib die Zeitzone als Region und Stadt an, etwa `Europe/Berlin`, damit sie der Zeitumstellung folgt. Es wurde nichts geändert.',
  'zone.suggestions': 'Vielleicht meinst du: {zones}.',
  'refusal.nothingToStop': 'In diesem Kanal läuft kein Spiel. Nutze `/admin stop` dort, wo es läuft.',
  'refusal.noCharacterToReset': 'Dieses Mitglied hat hier keinen Charakter, also gibt es nichts zu löschen.',
};
