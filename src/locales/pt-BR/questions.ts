import type { questions as english } from '../en/questions.ts';
import type { Translated } from '../translator.ts';

export const questions: Translated<typeof english> = {
  'command.answer': 'Responda sua pergunta em aberto no duelo, raid, quiz, desafio diário, tarefa ou treino',
  'command.answer.value': 'Sua resposta, como 12, -40, 3/4 ou 0,6',

  'topic.mixed': 'Misto',
  'topic.addition': 'Adição',
  'topic.subtraction': 'Subtração',
  'topic.multiplication': 'Multiplicação',
  'topic.division': 'Divisão',
  'topic.powers': 'Potências',
  'topic.tables': 'Tabuada',
  'answers.typed': 'digitadas',
  'answers.choices': 'múltipla escolha',
  'difficulty.easy': 'fácil',
  'difficulty.normal': 'normal',
  'difficulty.hard': 'difícil',
  'difficulty.expert': 'expert',
  'difficulty.master': 'mestre',
  'difficulty.rising': 'crescente',

  'question.round': 'arredonde para o inteiro mais próximo',
  'question.wants.number': 'responda com um número',
  'question.answers': '{unnamed, plural, =0 {{answers}} other {{answers} e mais #}}',
  'maths.of': '{share} de {amount}',
  'working.method': '{method}:',
  'working.aside': 'Macete: {line}',
  'working.hint': '💡 **{method}.** {tip}',
  'working.slip': '🔎 {slip}',
  'form.label': 'Sua resposta',
  'form.whole.placeholder': 'Um número inteiro, como 12 ou -40',
  'form.percentage.placeholder': 'Uma porcentagem, como 35 ou 35%',
  'form.valueOfX.placeholder': 'O valor de x, como 12 ou -4',
  'form.decimal.placeholder': 'Um decimal, como 0,6 ou 12',
  'form.fraction.placeholder': 'Na forma irredutível, como 3/4 ou 1 1/2',
  'form.number.placeholder': 'Um número, como 12, 3/4 ou 0,6',
  'form.text.placeholder': 'Maiúsculas não importam, mas acentos sim',
  'verdict.right': '✅ Mandou bem!',
  'verdict.wrong': '❌ Não foi dessa vez :)',
  'verdict.healed': '❤️ +{healed, number}, agora {health, number}',
  'verdict.streak': '🔥 {streak, plural, one {# acerto} other {# acertos seguidos}}',

  'refusal.nothingToAnswer':
    'Você não tem pergunta para responder. Peça uma com `/practice`, `/quiz` ou `/homework show`.',
  'unreadable.ambiguous':
    'Ficou ambíguo: o separador pode ser decimal ou de milhar. Digite só os algarismos, como `1000`.',
  'unreadable.notWhole': 'Isso não é um número inteiro. Responda com o inteiro mais próximo.',
  'unreadable.ambiguousDecimal':
    'Ficou ambíguo: o separador pode ser decimal ou de milhar. Se for milhar, tire-o, como em `1250`; se for decimal, ponha um 0 no fim, como em `1,2500`.',
  'unreadable.wantsPercentage': 'Esta pede uma porcentagem inteira, como `35` ou `35%`.',
  'unreadable.wantsX': 'Aqui x é um número inteiro. Escreva como `12` ou `x = -4`.',
  'unreadable.wantsDecimal': 'Isso é uma fração, e esta pede um decimal, como `0,6`.',
  'unreadable.wantsFraction': 'Isso é um decimal, e esta pede uma fração, como `3/4` ou `1 1/2`.',
  'unreadable.lowestTerms':
    'Ainda dá para simplificar. Use a forma irredutível: `10/15` vira `2/3`, e `1 4/3` vira `2 1/3`.',
  'unreadable.notADecimal': 'Não entendi esse número. Use algarismos, como `0,6` ou `12`.',
  'unreadable.notAFraction':
    'Não entendi esse número. Escreva uma fração como `3/4` ou `1 1/2`. O denominador não pode ser 0.',
  'unreadable.expression': 'Isso é uma expressão. Faça a conta e responda só com o resultado.',
  'unreadable.severalNumbers': 'Aí tem mais de um número. Responda com um só.',
  'unreadable.notANumber': 'Não entendi esse número. Use algarismos, como `12` ou `-40`.',
  'unreadable.tooLarge': 'Esse número é grande demais: nenhuma resposta passa de 15 algarismos.',
  'unreadable.tooLong': 'Ficou longo demais: uma resposta tem no máximo {max, number} caracteres.',
  'unreadable.blank': 'Ficou em branco. Digite sua resposta.',
  'unreadable.noCost': 'Isso não gastou sua chance.',
};
