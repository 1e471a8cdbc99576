import type { core as english } from '../en/core.ts';
import type { Translated } from '../translator.ts';

export const core: Translated<typeof english> = {
  'notice.serversOnly': 'Sumdown spielt man auf Servern. Nutze den Befehl dort.',
  'notice.unknownControl': 'Diesen Button oder Befehl kenne ich nicht. `/help` zeigt, was ich kann.',
  'notice.databaseBusy':
    'Ich erreiche meine Datenbank gerade nicht. Versuch es bitte gleich noch mal: Deine Spiele warten auf dich.',
  'notice.fault': 'Bei mir ist etwas schiefgegangen. Versuch es bitte noch mal.',
  'notice.restarting': 'Ich starte gerade neu. Versuch es bitte gleich noch mal: Deine Spiele warten auf dich.',
  'notice.pressAgain': 'Ich habe das Formular nicht schnell genug geöffnet. Drück bitte noch mal.',
  'notice.cannotPing':
    '⚠️ Diese Rolle wird genannt, aber nicht benachrichtigt. Erlaube in **Servereinstellungen > Rollen** allen, sie zu erwähnen, oder gib mir hier die Berechtigung, **alle Rollen** zu erwähnen.',
  'notice.posted': 'Das hat etwas gedauert, deshalb steht es jetzt im Kanal.',
  'notice.notPosted':
    'Discord hat meine Nachricht gerade nicht angenommen. Solange ein Spiel nicht zu sehen ist, läuft keine Uhr.',
  'notice.slowDown': 'Das ging zu schnell und zählt deshalb nicht. Versuch es {when} noch mal.',

  'refusal.gameGone': 'Dieses Spiel ist nicht mehr gespeichert. Starte ein neues!',
  'refusal.cannotAttach':
    'Für die Datei brauche ich hier die Berechtigung **Dateien anhängen**. Frag einen Admin oder nimm einen anderen Kanal.',
  'refusal.missingPermissions':
    'Für ein Spiel brauche ich in diesem Kanal {permissions}. Frag einen Admin oder nimm einen anderen Kanal.',
  'permission.view': 'Kanal ansehen',
  'permission.send': 'Nachrichten senden',
  'permission.sendInThreads': 'Nachrichten in Threads senden',

  'channel.cannotWrite': '⚠️ Ich kann in {channel} nicht schreiben.',
  'thread.notAdded': 'Ich wurde diesem privaten Thread nicht hinzugefügt und kann hier noch kein Spiel starten.',
  'thread.howToAdd': 'Um mich einem privaten Thread hinzuzufügen, erwähne dort {bot} in einer Nachricht.',

  'file.notAllowed':
    'Ich konnte die Datei nicht anhängen. Dazu brauche ich die Berechtigung **Dateien anhängen**, und Discord darf die Uploads des Servers nicht eingeschränkt haben.',
  'file.part': 'Zu groß für eine Nachricht: Das ist Teil {part, number} von {parts, number}.',

  'go.duel': 'Duell',
  'go.tower': 'Turm',
  'go.quiz': 'Quiz',
  'go.practice': 'Üben',
  'go.stats': 'Profil',
  'go.history': 'Verlauf',
  'go.leaderboard': 'Rangliste',
  'button.again': 'Noch mal',
  'button.answer': 'Antworten',
  'button.cancel': 'Abbrechen',
  'button.confirm': 'Bestätigen',
  'button.download': 'Download',
  'button.join': 'Mitmachen',
  'button.levelUp': 'Aufsteigen',
  'button.results': 'Ergebnisse',
  'button.resume': 'Fortsetzen',
  'button.start': 'Start',
  'button.stop': 'Stopp',
  'page.previous': 'Zurück',
  'page.next': 'Weiter',
  'page.number': 'Seite {page, number}',
  'page.ofPages': '{page, number}/{pages, number}',

  'name.erased': 'Ex-Mitglied',
  'name.andMore': '{unnamed, plural, =0 {{names}} one {{names} und # weitere Person} other {{names} und # weitere}}',
  'amount.seconds': '{seconds, number, ::.0}\u00a0s',
  'amount.percent': '{share, number, percent}',
  'amount.xpGained': '+{xp, number} XP',
  'amount.score': 'Punkte: {score, number}',
};
