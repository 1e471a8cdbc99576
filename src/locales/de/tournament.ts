import type { tournament as english } from '../en/tournament.ts';
import type { Translated } from '../translator.ts';

export const tournament: Translated<typeof english> = {
  'command.tournament': 'Veranstalte ein K.-o.-Turnier für {min, number} bis {max, number} Personen',
  'command.tournament.mode': 'Die Art der Duelle; ohne Angabe Taktik',
  'command.tournament.starts_in': 'Sekunden für die Anmeldung; 0 wartet bis zu zehn Minuten auf „Start“',

  'tournament.link': 'Zum Turnier',
  'tournament.title': 'Turnier',
  'go.tournament': 'Turnier',
  'tournament.match': 'Turnierduell',
  'tournament.starts': '🏟️ Ein Turnier beginnt {when}',
  'tournament.rules':
    'Wer einmal verliert, ist raus. Die Duelle sind ungewertet, und es müssen mindestens {min, number} mitmachen.',
  'tournament.entered': '{count, number} von {max, number} Plätzen belegt',
  'tournament.nobodyYet': 'Noch ist niemand dabei.',
  'tournament.finishDuels': 'Beende andere Duelle, bevor du aufgerufen wirst.',
  'tournament.leave': 'Abmelden',
  'tournament.ready': 'Bereit',
  'tournament.bracket': 'Turnierbaum',
  'tournament.tooFew': '🏟️ Das Turnier fällt aus: Weniger als {min, number} haben sich angemeldet.',
  'tournament.stopped': '🛑 Das Turnier wurde ohne Champion beendet.',

  'tournament.round': '{after, select, 0 {Finale} 1 {Halbfinale} 2 {Viertelfinale} other {Achtelfinale}}',
  'tournament.versus': '{one} gegen {other}',
  'tournament.called': 'Drückt beide **Bereit**. Die Zeit läuft {when} ab.',
  'tournament.calledAgain':
    'Das Duell wurde abgebrochen, drückt also beide noch mal **Bereit**. Die Zeit läuft {when} ab.',
  'tournament.howToBeReady': 'Ist nur eine Seite bereit, kommt sie weiter.',
  'tournament.busy':
    '⚠️ {name} ist in einem anderen Duell: erst zu Ende spielen oder aufgeben, dann **Bereit** drücken.',
  'tournament.waits': '{name} wartet auf ein Gegenüber.',
  'tournament.out.win': 'Ausgeschieden: {names}',
  'tournament.out.draw': 'Nach Remis ausgeschieden, da niedriger gesetzt: {names}',
  'tournament.out.calledOff': 'Nach zwei abgebrochenen Duellen ausgeschieden, da niedriger gesetzt: {names}',
  'tournament.out.noShow': 'Nicht rechtzeitig bereit: {names}',
  'tournament.alt': 'Der Turnierbaum. Nach Setzliste: {players}.',

  'tournament.champion': '🏆 {name} gewinnt das Turnier!',
  'tournament.noChampion': '🏟️ Das Turnier endet ohne Champion',
  'tournament.runnerUp': '🥈 Platz 2 geht an {name}.',
  'tournament.prize': '🎁 Siegprämie: {xp, number} XP',
  'tournament.noPrize': 'Die Prämie wächst mit jedem erkämpften Sieg und schrumpft mit jedem Titel des Tages.',

  'tournament.begun': '{player}, dein Turnierduell hat begonnen.',
  'tournament.opponentBusy':
    '{player}, dein Gegenüber ist bereit, aber du bist in einem anderen Duell. Spiel es zu Ende oder gib auf, und drück dann noch mal **Bereit**. Die Zeit läuft {when} ab.',

  'stopped.tournament': '{count, plural, one {# Turnier} other {# Turniere}}',

  'refusal.seatTaken.match':
    '⚔️ Du bist in einem anderen Duell. Spiel es zu Ende oder gib auf, und drück dann rechtzeitig noch mal **Bereit**.',
  'refusal.tournamentRunning':
    'In diesem Kanal läuft schon ein Turnier. Warte, bis es endet, oder nimm einen anderen Kanal.',
  'refusal.tournamentOver': 'Dieses Turnier ist vorbei. `/tournament` startet ein neues.',
  'refusal.tournamentStarted': 'Dieses Turnier läuft schon. Wer mitspielt, steht also fest.',
  'refusal.tournamentFull':
    'Alle {most, number} Plätze sind belegt. `/tournament` in einem anderen Kanal startet ein zweites Turnier.',
  'refusal.alreadyEntered': 'Du bist dabei. Du wirst angepingt, wenn dein Duell ansteht.',
  'refusal.notEntered': 'Du spielst in diesem Turnier nicht mit.',
  'refusal.tooFewEntered':
    'Für ein Turnier müssen mindestens {min, number} dabei sein. Willst du selbst spielen, drück **Mitmachen**.',
  'refusal.onlyOrganiser':
    'Das kann nur, wer das Turnier eröffnet hat oder „Nachrichten verwalten“ darf. Es beginnt von selbst.',
  'refusal.knockedOut': 'Du bist aus diesem Turnier ausgeschieden. `/duel` geht immer!',
  'refusal.matchNotDue': 'Dein nächstes Gegenüber steht noch nicht fest. Du wirst angepingt, wenn dein Duell ansteht.',
};
