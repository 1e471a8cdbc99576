export const tournament = {
  'command.tournament': 'Hold a knockout tournament for {min, number} to {max, number} players',
  'command.tournament.mode': 'The kind of duel; tactics if left out',
  'command.tournament.starts_in': 'Seconds for players to join; 0 waits up to ten minutes for Start',

  'tournament.link': 'Go to the tournament',
  'tournament.title': 'Tournament',
  'go.tournament': 'Tournament',
  'tournament.match': 'Tournament match',
  'tournament.starts': '🏟️ A tournament starts {when}',
  'tournament.rules': 'Lose once and you are out. Matches are unrated, and it takes at least {min, number} players.',
  'tournament.entered': '{count, number} of {max, number} places taken',
  'tournament.nobodyYet': 'Nobody has joined yet.',
  'tournament.finishDuels': 'Finish any other duel before your match is called.',
  'tournament.leave': 'Leave',
  'tournament.ready': 'Ready',
  'tournament.bracket': 'Bracket',
  'tournament.tooFew': '🏟️ The tournament is off: fewer than {min, number} players joined.',
  'tournament.stopped': '🛑 The tournament was stopped, with no champion.',

  'tournament.round': '{after, select, 0 {Final} 1 {Semi-finals} 2 {Quarter-finals} other {Round of 16}}',
  'tournament.versus': '{one} vs {other}',
  'tournament.called': 'Both press **Ready**. Time is up {when}.',
  'tournament.calledAgain': 'Their duel was called off, so both press **Ready** again. Time is up {when}.',
  'tournament.howToBeReady': 'Whoever is ready goes through if the other is not.',
  'tournament.busy': '⚠️ {name} is in another duel: finish or forfeit it, then press **Ready**.',
  'tournament.waits': '{name} waits for an opponent.',
  'tournament.out.win': 'Out: {names}',
  'tournament.out.draw': 'Out on a draw, as the lower seed: {names}',
  'tournament.out.calledOff': 'Out as the lower seed, after two duels were called off: {names}',
  'tournament.out.noShow': 'Not ready in time: {names}',
  'tournament.alt': 'The bracket. By seed: {players}.',

  'tournament.champion': '🏆 {name} is the champion!',
  'tournament.noChampion': '🏟️ The tournament ends with no champion',
  'tournament.runnerUp': '🥈 {name} was the runner-up.',
  'tournament.prize': '🎁 Champion’s prize: {xp, number} XP',
  'tournament.noPrize': 'The prize grows with each match won in a fight, and shrinks with each title of the day.',

  'tournament.begun': '{player}, your tournament match has begun.',
  'tournament.opponentBusy':
    '{player}, your opponent is ready, but you are in another duel. Finish or forfeit it, then press **Ready** again. Time is up {when}.',

  'stopped.tournament': '{count, plural, one {# tournament} other {# tournaments}}',

  'refusal.seatTaken.match':
    '⚔️ You are in another duel. Finish or forfeit it, then press **Ready** again before time is up.',
  'refusal.tournamentRunning': 'This channel already has a tournament. Wait for its end, or use another channel.',
  'refusal.tournamentOver': 'That tournament is over. `/tournament` starts another.',
  'refusal.tournamentStarted': 'That tournament has started, so its players are fixed.',
  'refusal.tournamentFull':
    'All {most, number} places are taken. `/tournament` in another channel starts a second one.',
  'refusal.alreadyEntered': 'You are in. You will be pinged when your match is called.',
  'refusal.notEntered': 'You are not in this tournament.',
  'refusal.tooFewEntered': 'A tournament takes at least {min, number} players. To play yourself, press **Join**.',
  'refusal.onlyOrganiser':
    'Only whoever opened the tournament, or someone with Manage Messages, can do that. It starts by itself.',
  'refusal.knockedOut': 'You are out of this tournament. `/duel` is always open!',
  'refusal.matchNotDue': 'Your next opponent is not known yet. You will be pinged when your match is called.',
} as const;
