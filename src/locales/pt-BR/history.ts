import type { history as english } from '../en/history.ts';
import type { Translated } from '../translator.ts';

export const history: Translated<typeof english> = {
  'command.history': 'Suas perguntas, seus duelos e seu progresso; só você vê',

  'history.title': '📖 Histórico de {name}',
  'history.empty':
    'Nada por aqui ainda. Suas perguntas, seus duelos e seu progresso ficam guardados desde o primeiro jogo.',
  'history.tab.progress': 'Progresso',
  'history.tab.questions': 'Perguntas',
  'history.tab.tables': 'Tabuada',
  'history.tab.duels': 'Duelos',
  'history.downloadTitle': '📥 Seu histórico',
  'history.downloadNote': 'Cada arquivo abre como planilha. Os horários estão em UTC.',

  'history.accuracy':
    '🎯 **{correct, plural, =0 {# acertos} one {# acerto} other {# acertos}} em {answered, number}** ({share, number, percent})',
  'history.streak': '🔥 Seguidos: {streak, number} · recorde {best, number}',
  'history.byTopic': 'Habilidade por tema, até {max, number}',
  'history.topic':
    'Habilidade {level, number, ::.0} · {correct, plural, =0 {# acertos} one {# acerto} other {# acertos}} em {answered, number} ({share, number, percent})',
  'history.latestQuestions': 'Últimas perguntas',
  'history.latestDuels': 'Últimos duelos',
  'history.record':
    'No total: {wins, plural, =0 {# vitórias} one {# vitória} other {# vitórias}}, {losses, plural, =0 {# derrotas} one {# derrota} other {# derrotas}}, {draws, plural, =0 {# empates} one {# empate} other {# empates}}',

  'history.questions.title': '🧮 Suas perguntas',
  'history.questions.count':
    '{total, plural, =0 {# respostas} one {# resposta} other {# respostas}}, a partir da mais recente',
  'history.questions.empty': 'Nenhuma pergunta ainda. Todas as que você responder ficam aqui.',
  'history.stillOpen': '🔒 *rodada ainda aberta*',
  'history.heldBack': '🔒 *aparece {when}*',
  'history.outOfTime': 'Tempo esgotado',
  'history.given': 'Você respondeu {given}',
  'history.chosen': 'Você escolheu {given}',
  'history.skipped': 'Você pulou',
  'history.hinted': 'com dica',
  'history.source.quiz': 'quiz',
  'history.source.practice': 'treino',
  'history.source.duel': 'duelo',
  'history.source.sprint': 'sprint',

  'history.duels.title': '⚔️ Seus duelos',
  'history.duels.count': '{total, plural, =0 {# duelos} one {# duelo} other {# duelos}}, a partir do mais recente',
  'history.duels.empty': 'Nenhum duelo ainda. Todos os que você terminar ficam aqui, para analisar.',
  'history.outcome.win': '🏆 **Vitória** contra {name}',
  'history.outcome.loss': '💀 **Derrota** para {name}',
  'history.outcome.draw': '🤝 **Empate** com {name}',
  'history.outcome.none': 'Sem resultado contra {name}',

  'tables.title': '🔢 Sua tabuada',
  'tables.tally': '**{mastered, number} de {all, number}** contas dominadas',
  'tables.alt':
    'Grade com as {all, number} contas da tabuada: {mastered, plural, =0 {# dominadas} one {# dominada} other {# dominadas}}, {learning, number} a caminho e {weak, number} a reforçar.',
  'tables.weakest': 'Reforce {facts}.',
  'tables.rule':
    'Você domina uma conta ao acertá-la {run, number} vezes seguidas, em qualquer jogo. O primeiro número indica a linha.',
  'tables.state.mastered': 'dominada',
  'tables.state.learning': 'a caminho',
  'tables.state.weak': 'reforçar',
  'tables.state.unasked': 'não caiu',
  'tables.practise': 'Treinar tabuada',

  'progress.alt':
    'Gráfico de habilidade e acertos {answers, plural, one {na sua última resposta} other {nas suas últimas # respostas}}, com {right, plural, =0 {# acertos} one {# acerto} other {# acertos}}. {trends}.',
  'progress.summary':
    '**{answers, plural, one {Na sua última resposta} other {Nas suas últimas # respostas}}:** {right, plural, =0 {# acertos} one {# acerto} other {# acertos}}',
  'progress.trend': '{topic}: a habilidade foi de {from, number, ::.0} para {to, number, ::.0}',
  'progress.skill': 'Habilidade',
  'progress.accuracy': 'Acertos ao longo do tempo',
  'progress.tally': 'acertou {right} de {answered}',
  'progress.band.easy': 'Fácil',
  'progress.band.normal': 'Normal',
  'progress.band.hard': 'Difícil',
  'progress.band.expert': 'Expert',
  'progress.band.master': 'Mestre',
};
