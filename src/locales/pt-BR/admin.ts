import type { admin as english } from '../en/admin.ts';
import type { Translated } from '../translator.ts';

export const admin: Translated<typeof english> = {
  'command.admin': 'Gerencie o Sumdown neste servidor',
  'command.admin.settings':
    'Veja ou mude o fuso, o idioma, o cargo de professor, o tempo do turno e os padrões do quiz',
  'command.admin.settings.turn_seconds': 'Tempo de cada turno de um duelo',
  'command.admin.settings.rounds': 'Quantas perguntas tem um quiz',
  'command.admin.settings.seconds': 'Tempo para cada pergunta do quiz',
  'command.admin.settings.topic': 'O tema do quiz',
  'command.admin.settings.difficulty': 'A dificuldade do quiz',
  'command.admin.settings.timezone': 'O fuso em que começam os dias e as semanas, como America/Sao_Paulo',
  'command.admin.settings.language': 'Um só idioma para todos; com auto, cada membro lê no seu',
  'command.admin.settings.teacher_role': 'Quem pode passar tarefas, cuidar das listas, agendar jogos e ler relatórios',
  'command.admin.stop': 'Encerre todos os jogos deste canal, sem resultado',
  'command.admin.reset': 'Apague o personagem e o histórico de um membro; pede confirmação',
  'command.admin.reset.user': 'De quem é o personagem',
  'command.admin.unname': 'Tire o nome de um personagem, mantendo o progresso',
  'command.admin.unname.user': 'De quem é o personagem',
  'command.admin.export': 'Baixe a pontuação de todos em um arquivo CSV',

  'settings.title': '⚙️ Configurações',
  'settings.saved': '⚙️ Configurações salvas',
  'settings.server': 'Servidor',
  'settings.language.auto': 'O de cada membro',
  'settings.noTeacherRole': 'nenhum, então só quem tem Gerenciar servidor',
  'settings.reset': 'Redefinir',
  'settings.reset.question':
    'Voltar todas as configurações ao padrão? O fuso passa a ser UTC, e só quem tem **Gerenciar servidor** continua como professor.',
  'settings.duels': 'Duelos',
  'settings.quiz': 'Padrões do quiz',
  'settings.howToChange': 'Para mudar algo, preencha a opção correspondente.',
  'settings.gamesKeepTheirs': 'Os jogos em andamento mantêm as configurações com que começaram.',

  'stopped.games': '🛑 Encerrei {games} neste canal, sem resultado.',
  'stopped.duel': '{count, plural, one {# duelo} other {# duelos}}',
  'stopped.challenge': '{count, plural, one {# desafio} other {# desafios}}',
  'stopped.quiz': '{count, plural, one {# quiz} other {# quizzes}}',

  'unname.done':
    '✂️ O personagem de {member} não se chama mais {name} e passa a usar o nome de exibição. O progresso foi mantido.',
  'unname.note': 'As mensagens já enviadas ficam com o nome antigo.',

  'scores.title': '📥 Pontuações deste servidor',
  'scores.count':
    '{count, plural, =0 {# personagens} one {# personagem} other {# personagens}}, da maior pontuação para a menor',

  'refusal.noNameToClear':
    'Essa pessoa não deu nome ao personagem, então usa o nome de exibição. Para mudá-lo, altere o apelido dela no servidor.',
  'refusal.onlyAdmins': 'Isso exige a permissão **Gerenciar servidor**. Peça a alguém que a tenha.',
  'refusal.onlyTeachers':
    'Isso é só para professores: quem tem **Gerenciar servidor** ou o `teacher_role` de `/admin settings`.',
  'refusal.everyoneAsTeacher':
    'Esse cargo é do servidor inteiro, então qualquer aluno poderia ler relatórios e respostas. Escolha outro.',
  'zone.unknown':
    'Informe o fuso com região e cidade, como `America/Sao_Paulo`, para que ele acompanhe as mudanças de horário. Nada foi alterado.',
  'zone.suggestions': 'Talvez você queira dizer: {zones}.',
  'refusal.nothingToStop': 'Não há jogo em andamento neste canal. Use `/admin stop` no canal do jogo.',
  'refusal.noCharacterToReset': 'Essa pessoa não tem personagem neste servidor, então não há o que apagar.',
};
