import type { report as english } from '../en/report.ts';
import type { Translated } from '../translator.ts';

export const report: Translated<typeof english> = {
  'command.report': 'Para professores: quem tem dificuldade em quê, segundo as tarefas e os quizzes de professores',
  'command.report.user': 'Um aluno; por padrão, a turma toda',

  'report.title.class': '📊 Relatório da turma',
  'report.title.homework': '📊 Relatório da tarefa',
  'report.title.pupil': '📊 Relatório de {name}',
  'report.totals':
    '{pupils, plural, =0 {# estudantes} one {# estudante} other {# estudantes}} · {answered, plural, =0 {# respostas} one {# resposta} other {# respostas}} · **{share, number, percent} de acertos**',
  'report.covers':
    'Base: {homework, plural, =0 {nenhuma tarefa} one {# tarefa} other {# tarefas}} e {quizzes, plural, =0 {nenhum quiz} one {# quiz} other {# quizzes}}. As notas mais baixas vêm primeiro.',
  'report.column': '{sign} {subject}: {share, number, percent} de acertos',
  'report.columnHeading': '{number, number}. {subject}',
  'report.marks': '{correct, number}/{answered, number}',
  'report.legend': '🟥 abaixo de {fair, number, percent} · 🔶 abaixo de {strong, number, percent} · ✅ os demais',
  'report.legend.late': '⏰ com atraso',
  'report.legend.unfinished': '⏳ não terminou',
  'report.alt':
    'Grade com os acertos de cada estudante em cada tema. O texto abaixo traz os mesmos nomes, na mesma ordem.',
  'report.morePupils': 'Mais alunos',
  'report.moreTopics': 'Mais temas',
  'report.latestWork': 'Últimas atividades',
  'report.work.homework': 'Tarefa para {date}',
  'report.work.quiz': 'Quiz de {date}',
  'report.mostMissed': 'Perguntas com mais erros',
  'report.missed':
    '{asked, plural, one {Um erro} other {{missed, plural, one {# erro} other {# erros}} em # respostas}}',
  'report.commonest': '{missed, plural, one {resposta dada: {given}} other {resposta errada mais comum: {given}}}',
  'report.slips': 'Deslizes mais comuns',
  'report.slip':
    '{times, plural, one {Aconteceu uma vez, em {question}} other {Aconteceu # vezes, como em {question}}}',
  'report.noMisses': 'Não houve nenhum erro.',
  'report.file': '📊 As respostas do relatório, uma por linha',
  'report.footer': 'O arquivo tem uma linha por resposta. O treino particular nunca entra em relatórios.',

  'refusal.nothingToReport':
    'Ainda não há o que relatar. Um relatório precisa de respostas a uma tarefa (`/homework`) ou a um `/quiz` iniciado por um professor e já encerrado.',
  'refusal.homeworkUnanswered': 'Ninguém respondeu nenhuma pergunta dessa tarefa ainda.',
  'refusal.pupilNotInReport':
    'Essa pessoa não respondeu nenhuma das tarefas nem dos quizzes de professores que o relatório abrange.',
};
