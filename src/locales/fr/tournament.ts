import type { tournament as english } from '../en/tournament.ts';
import type { Translated } from '../translator.ts';

export const tournament: Translated<typeof english> = {
  'command.tournament': 'Organiser un tournoi à élimination directe, de {min, number} à {max, number} personnes',
  'command.tournament.mode': 'Le type de duel ; tactique par défaut',
  'command.tournament.starts_in': 'Secondes pour s’inscrire ; avec 0, on a dix minutes pour appuyer sur Lancer',

  'tournament.link': 'Aller au tournoi',
  'tournament.title': 'Tournoi',
  'go.tournament': 'Tournoi',
  'tournament.match': 'Match de tournoi',
  'tournament.starts': '🏟️ Un tournoi commence {when}',
  'tournament.rules':
    'Une défaite, et c’est l’élimination. Les matchs ne sont pas classés, et il faut être au moins {min, number}.',
  'tournament.entered': '{count, plural, one {# place prise} other {# places prises}} sur {max, number}',
  'tournament.nobodyYet': 'Aucune inscription pour l’instant.',
  'tournament.finishDuels': 'Termine tout autre duel avant l’appel de ton match.',
  'tournament.leave': 'Quitter',
  'tournament.ready': 'En piste',
  'tournament.bracket': 'Tableau',
  'tournament.tooFew': '🏟️ Le tournoi est annulé : moins de {min, number} inscriptions.',
  'tournament.stopped': '🛑 Le tournoi a été arrêté, et personne ne remporte le titre.',

  'tournament.round': '{after, select, 0 {Finale} 1 {Demi-finales} 2 {Quarts de finale} other {8es de finale}}',
  'tournament.versus': '{one} contre {other}',
  'tournament.called': 'Appuyez tous les deux sur **En piste**. Fin du délai {when}.',
  'tournament.calledAgain': 'Le duel a été annulé : appuyez de nouveau sur **En piste**. Fin du délai {when}.',
  'tournament.howToBeReady': 'Si une seule personne entre en piste, elle se qualifie.',
  'tournament.busy': '⚠️ {name}, tu es dans un autre duel : termine-le ou abandonne, puis appuie sur **En piste**.',
  'tournament.waits': '{name} attend son adversaire.',
  'tournament.out.win': 'Fin de parcours : {names}',
  'tournament.out.draw': 'Fin de parcours sur match nul (tête de série inférieure) : {names}',
  'tournament.out.calledOff': 'Fin de parcours après deux duels annulés (tête de série inférieure) : {names}',
  'tournament.out.noShow': 'Pas en piste à temps : {names}',
  'tournament.alt': 'Le tableau. Par tête de série : {players}.',

  'tournament.champion': '🏆 {name} remporte le tournoi !',
  'tournament.noChampion': '🏟️ Personne ne remporte le tournoi',
  'tournament.runnerUp': '🥈 {name} prend la deuxième place.',
  'tournament.prize': '🎁 Prix de la victoire : {xp, number} XP',
  'tournament.noPrize': 'Le prix augmente à chaque match gagné au combat, et diminue à chaque titre du jour.',

  'tournament.begun': '{player}, ton match de tournoi a commencé.',
  'tournament.opponentBusy':
    '{player}, ton adversaire t’attend, mais tu es dans un autre duel. Termine-le ou abandonne, puis appuie de nouveau sur **En piste**. Fin du délai {when}.',

  'stopped.tournament': '{count, plural, one {# tournoi} other {# tournois}}',

  'refusal.seatTaken.match':
    '⚔️ Tu es dans un autre duel. Termine-le ou abandonne, puis appuie de nouveau sur **En piste** avant la fin du délai.',
  'refusal.tournamentRunning': 'Il y a déjà un tournoi dans ce salon. Attends la fin, ou va dans un autre salon.',
  'refusal.tournamentOver': 'Ce tournoi est terminé. `/tournament` en lance un autre.',
  'refusal.tournamentStarted': 'Ce tournoi a commencé : les inscriptions sont closes.',
  'refusal.tournamentFull':
    'Les {most, number} places sont prises. Lance un second tournoi avec `/tournament` dans un autre salon.',
  'refusal.alreadyEntered': 'Tu es de la partie. Je te notifierai à l’appel de ton match.',
  'refusal.notEntered': 'Tu ne participes pas à ce tournoi.',
  'refusal.tooFewEntered':
    'Il faut être au moins {min, number} pour un tournoi. Pour jouer toi aussi, appuie sur **Rejoindre**.',
  'refusal.onlyOrganiser':
    'Pour cela, il faut avoir ouvert le tournoi, ou avoir la permission Gérer les messages. Il démarrera tout seul.',
  'refusal.knockedOut': 'Ce tournoi est fini pour toi. `/duel` reste toujours ouvert !',
  'refusal.matchNotDue': 'On ne sait pas encore qui tu affronteras. Je te notifierai à l’appel de ton match.',
};
