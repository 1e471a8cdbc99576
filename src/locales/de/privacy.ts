import type { privacy as english } from '../en/privacy.ts';
import type { Translated } from '../translator.ts';

export const privacy: Translated<typeof english> = {
  'command.privacy': 'Deine Daten auf diesem Server abrufen oder löschen',
  'command.privacy.export': 'Alles, was auf diesem Server über dich gespeichert ist, als Datei abrufen',
  'command.privacy.delete': 'Alles löschen, was auf diesem Server über dich gespeichert ist; fragt vorher nach',

  'export.title': '📥 Deine Daten auf diesem Server',
  'export.note':
    'Alles, was ich hier über dich speichere, als JSON. Tabellen gibt es in `/history`, und `/privacy delete` löscht alles.',
  'privacy.teachersSee':
    'Lehrkräfte sehen deinen Namen, deine ID und deine Antworten samt Zeiten, Tipps und ausgelassenen Aufgaben: aus Hausaufgaben und aus Quizzen, bei denen das dabeisteht. Deine Antworten aus Übungen, Duellen, Sprints, Tagesrunden und allen anderen Spielen sehen sie nie.',

  'erase.whatGoes':
    'Charakter, Punkte, Wertung, Verlauf und Hausaufgaben-Ergebnisse sind dann endgültig weg. Die anderen behalten ihre Duelle, nun gegen „{erased}“.',
  'erase.whatStays':
    'Damit das Löschen kein Limit aufhebt, bleibt Folgendes etwa einen Tag lang erhalten, unter einem Code statt der ID: die heutige Zahl der Punkte, Spiele und Preise, die letzten Duelle und Herausforderungen, und welche Hausaufgaben und Spiele begonnen wurden.',
  'erase.kept': 'Abgebrochen. Hiermit wurde nichts gelöscht.',
  'erase.own.title': '🗑️ Deine Daten auf diesem Server löschen?',
  'erase.own.character': 'Damit löschst du **{name}**.',
  'erase.own.noCharacter': 'Du hast keinen Charakter. Eine Herausforderung an dich enthält deine ID und wird abgesagt.',
  'erase.own.duelling': '⚠️ Damit gibst du dein laufendes Duell auf.',
  'erase.own.note':
    'Schon gesendete Nachrichten in Discord bleiben. Eine Kopie bekommst du vorher mit `/privacy export`.',
  'erase.own.done': '🗑️ Deine Daten auf diesem Server sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.',
  'erase.other.title': '🗑️ {name} löschen?',
  'erase.other.character': 'Das ist der Charakter von {member}.',
  'erase.other.duelling': '⚠️ Das laufende Duell dieses Mitglieds gilt dann als aufgegeben.',
  'erase.other.done': '🗑️ Der Charakter ist gelöscht. Spielt das Mitglied wieder, fängt es von vorn an.',

  'refusal.duelDamaged':
    'Die Aufzeichnung der Züge ist beschädigt, deshalb kann ich dieses Duell nicht analysieren. Das Ergebnis gilt weiter.',
  'refusal.exportUnderWay': 'Ich erstelle noch deine letzte Datei. Frag wieder, sobald sie da ist.',
  'refusal.nothingStored': 'Auf diesem Server speichere ich nichts über dich.',
  'refusal.staleErasure':
    'Dieser Button ist veraltet und hat nichts gelöscht. Nutze den Befehl noch mal, falls es noch etwas zu löschen gibt.',
};
