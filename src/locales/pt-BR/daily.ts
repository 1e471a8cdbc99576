import type { daily as english } from '../en/daily.ts';
import type { Translated } from '../translator.ts';

export const daily: Translated<typeof english> = {
  'command.daily': 'As cinco contas do dia no servidor, em particular',

  'go.daily': 'Diário',
  'daily.title': '🗓️ Desafio diário · {date, date, medium}',
  'daily.rules':
    '{sums, number} contas, da mais fácil à mais difícil, iguais para o servidor todo. Você tem uma chance em cada.',
  'daily.stakes':
    '{streak, plural, =0 {🔥 Vá até o fim, acertando ou não, para começar uma sequência e ganhar {xp, number} XP de bônus.} other {🔥 Vá até o fim, acertando ou não, para chegar a **{next, number} dias seguidos** e ganhar {xp, number} XP de bônus.}}',
  'daily.sum': 'Conta {step, number} de {sums, number}',
  'daily.oneTry': 'Só uma chance. Se travar, um chute mantém sua sequência.',
  'daily.clockWaits': '**Responder** mostra a conta e dispara o cronômetro.',
  'daily.clockRuns': 'O tempo desta conta está correndo.',
  'daily.pastMidnight': 'Este é o de ontem. Ainda vale, se você terminar até uma hora depois da meia-noite.',
  'daily.score': 'Você acertou **{right, number} de {sums, number}**',
  'daily.time': '⏱️ **{minutes, number}:{seconds, number, ::00}**',
  'daily.streak': '🔥 Sequência de **{streak, plural, =0 {# dias} one {# dia} other {# dias}}**',
  'daily.paid': '🎁 +{xp, number} XP, incluindo um bônus de {bonus, number}',
  'daily.next': 'O próximo desafio diário sai {when}.',
  'daily.todayWaits': 'Esse era o de ontem. O de hoje já espera por você.',
  'daily.share': 'Compartilhar',
  'daily.tryIt': 'Jogar o desafio diário',
  'which.daily': 'Diário: {text}',
  'history.source.daily': 'desafio diário',

  'ranking.streak.tab': 'Sequência',
  'ranking.streak.title': '🏆 Ranking de sequência',
  'ranking.streak.measure': 'Dias seguidos de `/daily`',
  'ranking.streak.value': '🔥 **{value, plural, =0 {# dias} one {# dia} other {# dias}}**',
  'ranking.streak.entry': 'Termine o `/daily` de hoje para começar uma sequência.',

  'refusal.dailyTaken': 'Você já jogou o desafio diário de hoje. O próximo sai {when}.',
  'refusal.dailyOver': 'Esse desafio diário acabou, então sua resposta não valeu. O de hoje está em `/daily`.',
  'refusal.dailySumAnswered': 'Você já respondeu essa conta, então esta resposta não valeu.',
  'refusal.dailyShared': 'Você já compartilhou este resultado.',
  'refusal.dailyNotKept': 'Só dá para compartilhar seu último desafio diário, e depois de terminá-lo.',
};
