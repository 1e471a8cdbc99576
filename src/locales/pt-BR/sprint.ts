import type { sprint as english } from '../en/sprint.ts';
import type { Translated } from '../translator.ts';

export const sprint: Translated<typeof english> = {
  'command.sprint': 'Dois minutos de contas contra o relógio, em particular',
  'command.sprint.table': 'Só esta tabuada, com um recorde pessoal à parte',

  'go.sprint': 'Sprint',
  'sprint.title': '⏱️ Sprint',
  'sprint.tableTitle': '⏱️ Sprint: tabuada do {table, number}',
  'sprint.rules':
    '{seconds, number} segundos, {sums, number} contas por formulário. Cada acerto vale 1 ponto. Errar ou deixar em branco tira 1, mas um formulário não enviado não tira nada.',
  'sprint.ownBest': 'Cada tabuada tem seu próprio recorde e fica fora do ranking.',
  'sprint.best': '🏅 Seu recorde: **{best, number}**',
  'sprint.start': 'Começar',
  'sprint.score': 'Pontos: {score}',
  'sprint.ends': 'O tempo acaba {when}',
  'sprint.formTitle': '{seconds, plural, =0 {Faltam # segundos} one {Falta # segundo} other {Faltam # segundos}}',
  'sprint.mend': 'Ainda não corrigi nada. Aperte Responder para arrumar: o que você digitou continua lá.',
  'sprint.finalScore': '🏁 Sua pontuação: {score}',
  'sprint.newBest':
    '{before, plural, =0 {🏅 **Seu primeiro recorde pessoal!**} other {🏅 **Novo recorde pessoal!** O anterior era #.}}',
  'sprint.tally':
    '{right, plural, =0 {# acertos} one {# acerto} other {# acertos}} · {wrong, plural, =0 {# erros} one {# erro} other {# erros}} · {blank, number} em branco',
  'sprint.tooLate': '⌛ Seu último formulário chegou depois do fim, então não valeu.',
  'sprint.leftBlank': 'Você deixou em branco.',
  'sprint.moreMisses': 'Há mais {misses, number} em `/history`.',

  'ranking.sprint.tab': 'Sprint',
  'ranking.sprint.title': '🏆 Ranking de sprint',
  'ranking.sprint.measure': 'Melhor sprint de dois minutos',
  'ranking.sprint.value': '**{value, number}**',
  'ranking.sprint.entry': 'Basta pontuar acima de 0 em um `/sprint` sem `table`.',

  'refusal.sprintOver': 'Esse sprint acabou. Comece outro com `/sprint`.',
  'refusal.sprintTakesForms':
    'As contas do sprint vão no formulário dele, então isso não valeu. Aperte Responder no sprint.',
  'refusal.sprintFormSent': 'Você já enviou esse formulário, então este não valeu.',
};
