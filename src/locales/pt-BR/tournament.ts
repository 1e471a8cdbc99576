import type { tournament as english } from '../en/tournament.ts';
import type { Translated } from '../translator.ts';

export const tournament: Translated<typeof english> = {
  'command.tournament': 'Faça um torneio mata-mata para {min, number} a {max, number} participantes',
  'command.tournament.mode': 'O tipo de duelo; por padrão, tático',
  'command.tournament.starts_in':
    'Segundos para o pessoal se inscrever; com 0, espera o botão Começar por até dez minutos',

  'tournament.link': 'Ir para o torneio',
  'tournament.title': 'Torneio',
  'go.tournament': 'Torneio',
  'tournament.match': 'Partida de torneio',
  'tournament.starts': '🏟️ O torneio começa {when}',
  'tournament.rules': 'Perdeu, está fora. As partidas não valem rating, e o mínimo é de {min, number} participantes.',
  'tournament.entered': '{count, number} de {max, number} vagas preenchidas',
  'tournament.nobodyYet': 'Ninguém entrou ainda.',
  'tournament.finishDuels': 'Termine qualquer outro duelo antes de chamarem sua partida.',
  'tournament.leave': 'Sair',
  'tournament.ready': 'Bora!',
  'tournament.bracket': 'Chave',
  'tournament.tooFew': '🏟️ O torneio foi cancelado: menos de {min, number} pessoas entraram.',
  'tournament.stopped': '🛑 O torneio foi interrompido, e ninguém levou o título.',

  'tournament.round': '{after, select, 0 {Final} 1 {Semifinais} 2 {Quartas de final} other {Oitavas de final}}',
  'tournament.versus': '{one} x {other}',
  'tournament.called': 'Os dois lados apertam **Bora!** O tempo acaba {when}.',
  'tournament.calledAgain':
    'O duelo foi cancelado, então os dois lados apertam **Bora!** de novo. O tempo acaba {when}.',
  'tournament.howToBeReady': 'Se só um lado confirmar, ele avança por W.O.',
  'tournament.busy': '⚠️ {name} está em outro duelo: termine ou desista, e depois aperte **Bora!**',
  'tournament.waits': '{name} aguarda oponente.',
  'tournament.out.win': 'Fora: {names}',
  'tournament.out.draw': 'Fora no empate, pela pior classificação inicial: {names}',
  'tournament.out.calledOff': 'Fora pela pior classificação inicial, após dois duelos cancelados: {names}',
  'tournament.out.noShow': 'Fora por W.O.: {names}',
  'tournament.alt': 'A chave do torneio. Pela classificação inicial: {players}.',

  'tournament.champion': '🏆 {name} levou o título!',
  'tournament.noChampion': '🏟️ O torneio terminou, e ninguém levou o título',
  'tournament.runnerUp': '🥈 {name} ficou em segundo lugar.',
  'tournament.prize': '🎁 Prêmio pelo título: {xp, number} XP',
  'tournament.noPrize': 'O prêmio cresce a cada partida vencida lutando e diminui a cada título do dia.',

  'tournament.begun': '{player}, sua partida do torneio começou.',
  'tournament.opponentBusy':
    '{player}, seu oponente já confirmou, mas você está em outro duelo. Termine ou desista, e depois aperte **Bora!** de novo. O tempo acaba {when}.',

  'stopped.tournament': '{count, plural, one {# torneio} other {# torneios}}',

  'refusal.seatTaken.match':
    '⚔️ Você está em outro duelo. Termine ou desista, e aperte **Bora!** de novo antes que o tempo acabe.',
  'refusal.tournamentRunning': 'Este canal já tem um torneio. Espere ele acabar ou use outro canal.',
  'refusal.tournamentOver': 'Esse torneio acabou. Comece outro com `/tournament`.',
  'refusal.tournamentStarted': 'Esse torneio já começou, então as inscrições estão fechadas.',
  'refusal.tournamentFull':
    'As {most, number} vagas já foram preenchidas. Use `/tournament` em outro canal para abrir mais um.',
  'refusal.alreadyEntered': 'Você está dentro. Vou mencionar você na hora da sua partida.',
  'refusal.notEntered': 'Você não está neste torneio.',
  'refusal.tooFewEntered':
    'Um torneio precisa de pelo menos {min, number} participantes. Para jogar também, aperte **Entrar**.',
  'refusal.onlyOrganiser':
    'Só quem abriu o torneio, ou quem tem Gerenciar mensagens, pode fazer isso. Ele começa sozinho.',
  'refusal.knockedOut': 'Você está fora deste torneio. Mas sempre dá para jogar um `/duel`!',
  'refusal.matchNotDue': 'Ainda não se sabe quem você enfrenta. Vou mencionar você na hora da sua partida.',
};
