import type { tournament as english } from '../en/tournament.ts';
import type { Translated } from '../translator.ts';

export const tournament: Translated<typeof english> = {
  'command.tournament': 'Organiza un torneo eliminatorio de {min, number} a {max, number} participantes',
  'command.tournament.mode': 'El tipo de duelo; si lo omites, táctico',
  'command.tournament.starts_in': 'Segundos para unirse; con 0, espera hasta diez minutos a que pulses Empezar',

  'tournament.link': 'Ir al torneo',
  'tournament.title': 'Torneo',
  'go.tournament': 'Torneo',
  'tournament.match': 'Duelo de torneo',
  'tournament.starts': '🏟️ Empieza un torneo {when}',
  'tournament.rules':
    'Si pierdes, quedas fuera. Los duelos no cambian el rating, y hacen falta al menos {min, number} participantes.',
  'tournament.entered': 'Participantes: {count, number} de {max, number}',
  'tournament.nobodyYet': 'Aún no se ha unido nadie.',
  'tournament.finishDuels': 'Termina cualquier otro duelo antes de que te toque.',
  'tournament.leave': 'Salir',
  'tournament.ready': '¡Vamos!',
  'tournament.bracket': 'Cuadro',
  'tournament.tooFew': '🏟️ Se cancela el torneo: se unieron menos de {min, number} participantes.',
  'tournament.stopped': '🛑 El torneo se detuvo y nadie se lleva el título.',

  'tournament.round': '{after, select, 0 {Final} 1 {Semifinales} 2 {Cuartos de final} other {Octavos de final}}',
  'tournament.versus': '{one} vs. {other}',
  'tournament.called': 'Ambos rivales deben pulsar **¡Vamos!** El plazo termina {when}.',
  'tournament.calledAgain':
    'Su duelo se canceló, así que ambos rivales deben volver a pulsar **¡Vamos!** El plazo termina {when}.',
  'tournament.howToBeReady': 'Si solo se presenta una persona, pasa de ronda.',
  'tournament.busy': '⚠️ {name} está en otro duelo: debe terminarlo o rendirse, y luego pulsar **¡Vamos!**',
  'tournament.waits': '{name} espera rival.',
  'tournament.out.win': 'Fuera: {names}',
  'tournament.out.draw': 'Fuera tras empatar, por peor puesto inicial: {names}',
  'tournament.out.calledOff': 'Fuera por peor puesto inicial, tras dos duelos cancelados: {names}',
  'tournament.out.noShow': 'Fuera por no presentarse a tiempo: {names}',
  'tournament.alt': 'El cuadro del torneo. Por puesto inicial: {players}.',

  'tournament.champion': '🏆 ¡{name} gana el torneo!',
  'tournament.noChampion': '🏟️ El torneo termina sin que nadie se lleve el título',
  'tournament.runnerUp': '🥈 {name} queda en segundo lugar.',
  'tournament.prize': '🎁 Premio por el título: {xp, number} XP',
  'tournament.noPrize': 'El premio crece con cada duelo ganado luchando, y baja con cada título del día.',

  'tournament.begun': '{player}, ya empezó tu duelo del torneo.',
  'tournament.opponentBusy':
    '{player}, tu rival te espera, pero estás en otro duelo. Termínalo o ríndete, y vuelve a pulsar **¡Vamos!** El plazo termina {when}.',

  'stopped.tournament': '{count, plural, one {# torneo} other {# torneos}}',

  'refusal.seatTaken.match':
    '⚔️ Estás en otro duelo. Termínalo o ríndete, y vuelve a pulsar **¡Vamos!** antes de que termine el plazo.',
  'refusal.tournamentRunning': 'Ya hay un torneo en este canal. Espera a que termine o usa otro canal.',
  'refusal.tournamentOver': 'Ese torneo ya terminó. Empieza otro con `/tournament`.',
  'refusal.tournamentStarted': 'Ese torneo ya empezó, así que no se pueden cambiar sus participantes.',
  'refusal.tournamentFull':
    'Los {most, number} puestos están ocupados. Puedes abrir otro torneo con `/tournament` en otro canal.',
  'refusal.alreadyEntered': 'Ya estás dentro. Te avisaré cuando te toque.',
  'refusal.notEntered': 'No participas en este torneo.',
  'refusal.tooFewEntered':
    'Un torneo necesita al menos {min, number} participantes. Para jugar tú también, pulsa **Unirse**.',
  'refusal.onlyOrganiser':
    'Eso solo puede hacerlo quien abrió el torneo o alguien con Gestionar mensajes. Empieza por sí solo.',
  'refusal.knockedOut': 'Ya quedaste fuera de este torneo. ¡Siempre te queda `/duel`!',
  'refusal.matchNotDue': 'Aún no se conoce tu próximo rival. Te avisaré cuando te toque.',
};
