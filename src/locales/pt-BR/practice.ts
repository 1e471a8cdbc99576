import type { practice as english } from '../en/practice.ts';
import type { Translated } from '../translator.ts';

export const practice: Translated<typeof english> = {
  'command.practice': 'Treine em particular, no seu nível, e recupere vida',
  'command.practice.topic': 'O que treinar; por padrão, misto',
  'command.practice.difficulty': 'Fique em uma só dificuldade; por padrão, ela acompanha sua habilidade',
  'command.practice.table': 'Treine uma só tabuada',
  'command.practice.answers': 'Digite cada resposta (padrão) ou escolha entre quatro, por metade do XP',
  'command.practice.list': 'Treine com uma das listas de perguntas deste servidor',

  'practice.welcome': 'OLÁ, {name}',
  'practice.question': 'Pergunta {number, number}',
  'practice.anotherGo': '🔁 nova chance',
  'practice.missed': 'Você respondeu {given}. Esta vai voltar.',
  'practice.hint': 'Dica',
  'practice.skip': 'Pular',
  'practice.halfXp': 'metade do XP',
  'practice.skipped': '⏭️ Você pulou',
  'practice.willReturn': 'Conta como erro, e ela vai voltar.',
  'practice.weeklyPoints': '{points, plural, =0 {+# pontos} one {+# ponto} other {+# pontos}} na semana',
  'practice.capped':
    'Hoje você já fez o máximo de {cap, number} pontos da semana. A pontuação e o XP continuam subindo.',
  'practice.inFight': 'Acertos não curam durante uma luta: até ela acabar, a vida é contada à parte.',
  'practice.healedSheet': 'Essa é a vida da sua ficha. A do duelo é contada à parte até ele acabar.',
  'practice.outdated': 'Aquela mensagem estava desatualizada. Esta é a sua pergunta em aberto.',
  'practice.replaced': 'Seu último treino ainda estava aberto e termina aqui:',
  'practice.over': '🐮 Fim do treino',
  'practice.noAnswers': 'Nenhuma resposta desta vez. A vaca espera.',
  'practice.tally':
    '**{correct, plural, =0 {# acertos} one {# acerto} other {# acertos}} em {answered, number}** ({share, number, percent})',
  'practice.pace': '{seconds, number, ::.0}s por pergunta',
  'practice.skill':
    'Habilidade ({topic}): {before, number, ::.0} → **{after, number, ::.0}** de {max, number} ({difficulty})',
  'practice.missesWaiting':
    '{misses, plural, =0 {# perguntas que você errou vão voltar} one {# pergunta que você errou vai voltar} other {# perguntas que você errou vão voltar}}',

  'refusal.practiceOver': 'Esse treino acabou. Comece outro!',
  'refusal.staleQuestion': 'Você já respondeu essa pergunta, então esta resposta não valeu.',
  'refusal.listWithOtherOptions':
    'Uma lista já traz suas perguntas e alternativas. Tire `topic`, `table`, `difficulty` e `answers`, ou tire `list`.',
  'refusal.tableWithOtherTopic': '`table` só combina com `topic:tables`. Tire uma das duas opções.',
};
