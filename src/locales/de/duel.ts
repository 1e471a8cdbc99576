import type { duel as english } from '../en/duel.ts';
import type { Translated } from '../translator.ts';

export const duel: Translated<typeof english> = {
  'command.duel': 'Fordere jemanden heraus oder kämpfe gegen den Computer',
  'command.duel.opponent': 'Wen du herausforderst; ohne Angabe den Computer',
  'command.duel.mode': 'Taktik (Standard): sieben Aktionen; Rechnen: eine Aufgabe pro Zug; Klassik: eine Aktion',
  'command.duel.difficulty': 'Wie gut der Computer spielt',
  'command.duel.rated': 'Ob ein Taktikduell zwischen Menschen für die Wertung zählt; ohne Angabe ja',
  'command.duel.open': 'Alle dürfen annehmen',
  'command.attack': 'Mach deinen Zug im Duell und hol das Spielfeld nach unten',
  'command.attack.move': 'Welche Aktion; ohne Angabe Hieb',

  'duel.link': 'Zum Duell',
  'duel.computer': 'Computer',
  'duel.tower': 'Turm, Etage {floor, number}',
  'duel.rated': 'gewertet',
  'duel.unrated': 'ungewertet',
  'duel.stopped': '🛑 Dieses Duell wurde ohne Ergebnis beendet. Niemand gewinnt oder verliert etwas.',
  'duel.ratedDropped': '`rated` wurde ignoriert: Gewertet wird nur ein Taktikduell zwischen zwei Menschen.',
  'duel.difficultyDropped':
    '`difficulty` wurde ignoriert: Es bestimmt, wie gut der Computer spielt, und hier spielen zwei Menschen.',
  'mode.tactics.name': 'Taktikduell',
  'mode.tactics.pitch': 'Sieben Aktionen, knappes Mana, und ein Münzwurf entscheidet, wer beginnt.',
  'mode.sums.name': 'Rechenduell',
  'mode.sums.pitch': 'Zu jedem Zug gehört eine Aufgabe, jeweils auf dem eigenen Niveau.',
  'mode.classic.name': 'Klassikduell',
  'mode.classic.pitch': 'Eine Aktion, 10 Schaden, und wer herausfordert, beginnt.',

  'challenge.toMember': '⚔️ {name} fordert {opponent} heraus!',
  'challenge.toAnyone': '⚔️ {name} fordert euch heraus!',
  'challenge.lapses': 'Verfällt {when} · wer herausfordert, kann mit „Ablehnen“ zurückziehen',
  'challenge.accept': 'Annehmen',
  'challenge.decline': 'Ablehnen',
  'challenge.declined': '🙅 Die Herausforderung von {name} wurde abgelehnt.',
  'challenge.withdrawn': '↩️ {name} hat die Herausforderung zurückgezogen.',
  'challenge.superseded': '⚔️ Die Herausforderung von {name} entfällt, weil eine Seite ein anderes Duell begonnen hat.',
  'challenge.lapsed': '⌛ Die Herausforderung von {name} ist ohne Antwort verfallen.',

  'stranded.paused':
    '⏸️ {players}: Euer Duell pausiert, weil ich es nicht anzeigen konnte. Drückt „Fortsetzen“ oder nutzt `/duel` in einem Kanal, den ihr beide seht.',
  'stranded.until':
    'Es wartet dann eine Weile auf die andere Seite. Setzt es niemand fort, wird es {when} abgebrochen.',
  'stranded.notHere':
    '⏸️ Dein Duell pausiert. Setze es mit `/duel` in einem Kanal fort, den dein Gegenüber sieht und in dem ich schreiben darf.',
  'stranded.carriedOn': '⚔️ {player}, dein Duell geht hier weiter.',

  'board.turn': 'Zug {turn, number}',
  'board.vitals': '❤️ {health, number}/{maxHealth, number} · 💧 {mana, number}/{maxMana, number}',
  'board.fighter': '**{name}** · {className}',
  'board.toMove': '▶️ **{name} ist am Zug**',
  'board.ends': 'endet {when}',
  'board.waits': 'keine Eile: verfällt {when}',
  'board.costHint': 'Die Zahl auf einer Aktion ist ihr Preis in 💧 Mana.',
  'board.workingOut': '✏️ Rechnet die Aufgabe für {move}',
  'board.lastChance': '⚠️ Noch ein verpasster Zug, und das Duell ist verloren.',
  'board.moves': 'Aktionen',
  'board.forfeit': 'Aufgeben',
  'board.staysForOpponent': '⚔️ Dein Spielfeld bleibt in {channel}, wo dein Gegenüber es sehen kann.',
  'board.staysWhereAllowed': '⚔️ Dein Spielfeld bleibt in {channel}, wo ich schreiben darf.',
  'board.reminder': '⏳ {player}, du bist dran. Dein Zug endet {when}.',

  'log.fast': '🚀 **Tempobonus!**',
  'log.fizzled': '🔻 **Verpatzt!**',
  'log.attacked': '{name} trifft {foe}: {damage, number} Schaden',
  'log.attackedWith': '{name} trifft {foe} mit {move}: {damage, number} Schaden',
  'log.healed': '{name} heilt sich um {amount, number} LP',
  'log.guarded': '{name} geht in Deckung',
  'log.failedToGuard': '{name} schafft es nicht in Deckung',
  'log.used': '{name} setzt {move} ein',
  'log.missed': '{name} versucht {move} und trifft nicht',
  'log.healthGained': '{name} erhält {amount, number} LP',
  'log.healthLost': '{name} verliert {amount, number} LP',
  'log.saved': '{name} überlebt mit {amount, number} LP!',
  'log.drained': '+{amount, number} LP',
  'log.stolen': '{amount, number} Mana geraubt',
  'log.movesAgain': 'noch mal dran',
  'log.hitGuard': 'durch Deckung halbiert',
  'log.manaGained': '+{amount, number} Mana',
  'log.outOfTime': '⌛ {name} verpasst den Zug',
  'log.forfeited': '🏳️ {name} gibt auf',
  'log.sum': 'Aufgabe für {name}',
  'log.given': 'Antwort: {given}',
  'log.tooLate': 'zu spät',

  'moves.title': '📖 Aktionen',
  'moves.cost': '{cost, plural, =0 {kostenlos} other {# Mana}}',
  'moves.entry': '{emoji} **{name}** · {cost}\n{description}.',
  'moves.sums':
    'Zu jeder Aktion gehört eine Aufgabe auf deinem Niveau. Löst du sie in {seconds, number} Sekunden, wirkt die Aktion voll, und wenn du schnell bist, {bonus, number, percent} stärker. Sonst ist sie verpatzt: halbe Stärke, kein Effekt.',
  'moves.effects': 'Nur Flüche stapeln sich, und niemand verliert durch Effekte zwei Züge in Folge.',
  'moves.ending':
    'Nach {turns, number} Zügen gewinnt, wer mehr Leben hat. Verpasst du gegen einen Menschen zwei Züge in Folge, verlierst du. Der Computer wartet einen Tag auf deinen Zug.',

  'sum.formTitle': '{move} aufladen',
  'sum.title': '**{move} aufladen:** mit `/answer` oder dem Button',
  'sum.clock': 'Zeit läuft {when} ab · Tempobonus endet {bonus}',
  'sum.clockPlacing': 'Zeit läuft {when} ab · diesmal kein Tempobonus, weil ich dein Niveau noch ermittle',
  'sum.clockNoBonus': 'Zeit läuft {when} ab · für den Tempobonus ist es zu spät',

  'forfeit.ask': '🏳️ **Duell aufgeben?** Das zählt als Niederlage.',
  'forfeit.askRated': '🏳️ **Duell aufgeben?** Das zählt als Niederlage und kann deine Wertung senken.',
  'forfeit.stay': 'Weiterkämpfen',
  'forfeit.done': '🏳️ Du hast das Duell aufgegeben.',
  'forfeit.stayed': '⚔️ So ist’s richtig. Aufgegeben wird nicht.',

  'result.draw': '🤝 Remis!',
  'result.winner': '🏆 {name} gewinnt!',
  'result.loser': '{name} verliert!',
  'result.by.knockout': 'durch K.\u00a0o.',
  'result.by.turnLimit': 'nach {turns, number} Zügen entscheiden die LP',
  'result.by.forfeit': 'vorzeitig aufgegeben',
  'result.by.timeout': 'nach zwei verpassten Zügen',
  'result.by.putAway': 'nach einem Tag ohne Zug verfallen, gilt als aufgegeben',
  'result.limit.classic': 'Klassikduelle sind nur zum Spaß: keine XP, keine Wertung, kein Eintrag in deiner Bilanz.',
  'result.limit.pairLimit':
    'Zwischen denselben beiden bringen nur die ersten {duels, number} Duelle in 24 Stunden XP oder Wertung.',
  'result.limit.givenUpEarly': 'Aufgegeben, bevor beide zweimal gezogen haben: Der Sieg bringt deshalb nichts ein.',
  'result.limit.tapered': 'Der Computer gibt heute mit jedem Duell weniger XP. Morgen gibt es wieder alle.',
  'result.drawCostRating': 'Bei einem Remis nähern sich die Wertungen an, die höhere sinkt also.',
  'result.rating': 'Wertung {rating, number} ({change})',
  'result.rematch': 'Revanche',
  'result.review': 'Analyse',

  'review.title': '📈 Analyse',
  'review.sides': '{first} gegen {second}',
  'review.alt':
    'Diagramm: das Leben von {first} und {second} und die Siegchance der ersten Seite, Zug für Zug. {course}.',
  'review.course': 'Leben und die Siegchance von {name}',
  'review.moment': 'Zug {turn, number}: {own, number} zu {other, number}, {chance, number, percent}',
  'review.noTurningPoint': '**Kein Wendepunkt.** Niemand hat mit einem Zug viel Siegchance verspielt.',
  'review.noOwnMistake': '**Kein Wendepunkt.** Du hast mit keinem Zug viel Siegchance verspielt.',
  'review.forfeit':
    '🏳️ {name} hat in Zug {turn, number} aufgegeben, bei einer Siegchance von {chance, number, percent}.',
  'review.timeout':
    '⌛ {name} hat in Zug {turn, number} auf Zeit verloren, bei einer Siegchance von {chance, number, percent}.',
  'review.putAway':
    '⌛ Der Kampf ist in Zug {turn, number} verfallen. {name} hatte da eine Siegchance von {chance, number, percent}.',
  'review.turningPoint': 'Wendepunkt: Zug {turn, number}',
  'review.mistake':
    '{name} hat {move} gespielt und damit {points, plural, one {# Prozentpunkt} other {# Prozentpunkte}} Siegchance verloren.',
  'review.better': '{move} wäre besser gewesen.',
  'review.chart.health': 'Leben',
  'review.chart.chance': 'Siegchance',
  'review.chart.turn': 'Zug',
  'review.chart.even': '50:50',
  'review.chart.wins': 'siegt',

  'refusal.notInDuel': 'Du bist in keinem Duell. Starte eins mit `/duel` oder `/tower`.',
  'refusal.notYourDuel': 'Das ist nicht dein Duell. Starte ein eigenes mit `/duel`.',
  'refusal.duelWithSelf':
    'Gegen dich selbst kannst du nicht antreten. Wähle jemand anderen oder kämpfe gegen den Computer.',
  'refusal.duelWithBot': 'Andere Bots duellieren sich nicht. Wähle eine Person oder kämpfe gegen den Computer.',
  'refusal.duelWithStranger':
    'Diese Person ist nicht auf dem Server. Wähle ein Mitglied oder kämpfe gegen den Computer.',
  'refusal.challengeTooSoon': 'Dieses Mitglied hast du gerade erst herausgefordert. Du kannst es {when} wieder fragen.',
  'refusal.openWithOpponent': 'Eine offene Herausforderung gilt für alle. Lass `opponent` oder `open` weg.',
  'refusal.alreadyChallenged': 'Diese Herausforderung wartet schon. Mit „Ablehnen“ ziehst du sie zurück.',
  'refusal.challengeNotForYou': 'Diese Herausforderung gilt nicht dir. Starte eine eigene mit `/duel`.',
  'refusal.ownChallenge':
    'Das ist deine eigene Herausforderung. Warte auf Antwort oder zieh sie mit „Ablehnen“ zurück.',
  'refusal.challengeOver': 'Diese Herausforderung ist nicht mehr offen. Starte eine neue mit `/duel`.',
  'refusal.seatTaken.level': '⚔️ Im Duell kannst du nicht aufsteigen. Spiel es erst zu Ende oder gib auf.',
  'refusal.seatTaken.duel':
    '⚔️ Du bist schon in einem Duell. Spiel es zu Ende oder gib auf, und versuch es dann noch mal.',
  'refusal.opponentDuelling':
    'Dieses Mitglied ist schon in einem Duell. Versuch es danach noch mal oder kämpfe gegen den Computer.',
  'refusal.opponentGone': 'Dein Gegenüber spielt hier nicht mehr. Fordere mit `/duel` jemand anderen heraus.',
  'refusal.duelNotFinished': 'Eine Analyse gibt es nur für Duelle mit Ergebnis.',
  'refusal.duelOver': 'Dieses Duell ist vorbei. Starte ein neues mit `/duel`.',
  'refusal.notYourTurn': 'Du bist nicht am Zug. Das Spielfeld zeigt dir, wann du dran bist.',
  'refusal.staleTurn':
    'Dieser Zug ist schon gespielt, dein Klick hat also nichts geändert. Nutze das aktuelle Spielfeld.',
  'refusal.moveNotInMode': 'Im Klassikduell gibt es nur eine Aktion. Drück „Angriff“ oder nutze `/attack` ohne Option.',
  'refusal.moveNotCarried':
    'Diese Aktion hast du in diesem Duell nicht. Das Spielfeld zeigt die Aktionen deiner Klasse.',
  'refusal.newerRules':
    'Dieses Duell hat eine neuere Version von mir begonnen. Ich kann es weder spielen noch analysieren.',
  'refusal.sumTooLate':
    'Diese Aufgabe ist vorbei: Sie ist beantwortet, oder die Zeit ist um. Das Spielfeld zeigt, was passiert ist.',
  'refusal.notEnoughMana':
    '{move} kostet {cost, number} Mana, und du hast {mana, number}. Hieb und Deckung sind kostenlos und bringen Mana zurück.',
};
