import type { homework as english } from '../en/homework.ts';
import type { Translated } from '../translator.ts';

export const homework: Translated<typeof english> = {
  'command.homework': 'Tarefas de casa que cada aluno faz em particular, no seu ritmo',
  'command.homework.set': 'Para professores: passe uma tarefa neste canal',
  'command.homework.set.questions': 'Quantas perguntas cada aluno recebe',
  'command.homework.set.due': 'O prazo vai até o fim deste dia: 2027-01-15, um dia da semana, hoje ou amanhã',
  'command.homework.set.topic': 'O tema das perguntas; por padrão, misto',
  'command.homework.set.table': 'Pergunte uma só tabuada',
  'command.homework.set.list': 'Use uma das listas de perguntas deste servidor',
  'command.homework.set.difficulty': 'Uma dificuldade para todos; por padrão, o nível de cada aluno',
  'command.homework.set.role': 'Mencione este cargo e deixe só os membros dele começarem',
  'command.homework.show': 'Suas tarefas em aberto; para professores, todas',

  'homework.title': '📝 Tarefa: {title}',
  'homework.questions': '{questions, plural, one {# pergunta} other {# perguntas}}',
  'homework.questions.ownLevel': '{questions, plural, one {# pergunta} other {# perguntas}} no seu nível',
  'homework.forRole': 'para {role}',
  'homework.due': 'Prazo: {date}',
  'homework.dueIn': 'Prazo: {date} ({when})',
  'homework.overdue': '⏰ O prazo era {date}. Ainda dá para responder, mas conta como atraso.',
  'homework.closed': '🔒 Encerrada: não aceita mais respostas.',
  'homework.finished': '{finished, plural, =0 {Ninguém terminou} one {# pessoa terminou} other {# pessoas terminaram}}',
  'homework.cardNote': 'Abre em particular. Os professores vão ver suas respostas.',
  'homework.weekday':
    '{weekday, select, 0 {segunda-feira} 1 {terça-feira} 2 {quarta-feira} 3 {quinta-feira} 4 {sexta-feira} 5 {sábado} other {domingo}}',
  'homework.dueSuggestion':
    '{days, plural, =0 {hoje} =1 {amanhã} other {{weekday}, em # dias}}, até a meia-noite em {zone}',

  'history.source.homework': 'tarefa',
  'which.homework': 'Tarefa: {text}',

  'homework.start': 'Começar',
  'homework.result': 'Resultado',
  'homework.report': 'Relatório',
  'homework.close': 'Encerrar',
  'homework.reopen': 'Reabrir',
  'homework.mistakes': 'Erros',

  'homework.yours': '📝 Suas tarefas',
  'homework.all': '📝 Tarefas deste servidor',
  'homework.none.pupil': 'Você não tem tarefas em aberto.',
  'homework.none.teacher': 'Ninguém passou tarefas aqui ainda. Passe uma com `/homework set`.',
  'homework.state.open': 'Você respondeu {answered, number} de {questions, number}',
  'homework.state.done':
    '✅ Entregue: {correct, plural, =0 {# acertos} one {# acerto} other {# acertos}} em {answered, number}',

  'homework.teachersSee': '👀 **Os professores vão ver suas respostas**, com o tempo, as dicas e o que você pulou.',
  'homework.ownPace': 'Você tem uma chance por pergunta. Saia quando quiser: **Começar** retoma de onde você parou.',
  'homework.question': 'Pergunta {number, number} de {questions, number}',
  'homework.late': '⏰ com atraso',
  'homework.skipped': 'Pular conta como erro.',
  'homework.solutionLater': '🔒 A resolução sai {when}, no fim do prazo.',
  'homework.solutionsLater': '🔒 As resoluções saem {when}, no fim do prazo.',
  'homework.handedIn': '📬 Entregue: {title}',
  'homework.cutShort': '🔒 Encerrada antes de você terminar: {title}',
  'homework.lateAnswers': '⏰ {late, plural, one {# resposta} other {# respostas}} com atraso',
  'homework.mistakes.title': '🔎 {mistakes, plural, one {Seu erro} other {Seus # erros}}',

  'homework.badDue.ambiguous':
    'Essa data é ambígua: há quem comece pelo dia e quem comece pelo mês. Comece pelo ano, como em `2027-01-15`.',
  'homework.badDue.unreadable':
    'Não entendi que dia é esse. Informe uma data como `2027-01-15`, um dia da semana como `sexta`, `hoje` ou `amanhã`, sem horário: o prazo vai até o fim do dia.',
  'homework.badDue.noSuchDate': 'Essa data não existe no calendário. Escreva ano, mês e dia, como em `2027-01-15`.',
  'homework.badDue.past': 'Esse dia já passou no fuso deste servidor. Escolha hoje ou um dia mais à frente.',
  'homework.badDue.tooFar': 'Faltam mais de {days, number} dias para essa data. Confira o ano.',
  'homework.refused.forRole':
    'Esta tarefa é para quem tem o cargo {role}. Se você deveria tê-lo, fale com um professor.',
  'homework.refused.forPupils':
    'Só quem tem o cargo {role} pode começar esta tarefa. Para experimentar perguntas assim, use `/practice` com o mesmo valor de `list` ou `topic`.',
  'homework.refused.erased':
    'Seus dados foram apagados depois que você começou esta tarefa. Você pode recomeçá-la {when}.',
  'homework.refused.solutionsWait': 'As resoluções saem {when}, no fim do prazo. Aí é só apertar de novo.',
  'refusal.homeworkGone': 'Essa tarefa não está mais salva. `/homework show` mostra as que existem.',
  'refusal.homeworkClosed': 'Um professor encerrou essa tarefa, então ela não aceita mais respostas.',
  'refusal.homeworkNotStarted': 'Você ainda não começou essa tarefa. Encontre-a com `/homework show`.',
  'refusal.noMistakes': 'Você não errou nada nessa tarefa.',
};
