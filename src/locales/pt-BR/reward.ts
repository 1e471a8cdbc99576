import type { reward as english } from '../en/reward.ts';
import type { Translated } from '../translator.ts';

export const reward: Translated<typeof english> = {
  'command.admin.reward': 'Dê um cargo por nível ou a quem vencer a semana; sem opções, mostra a lista',
  'command.admin.reward.role': 'O cargo a dar',
  'command.admin.reward.level': 'O nível que dá direito a ele',
  'command.admin.reward.weekly': 'Dê o cargo a quem mais pontuou na semana passada, em vez de por nível',
  'command.admin.reward.remove': 'Pare de dar esse cargo, ou os cargos desse nível ou da semana',

  'reward.title': '🎖️ Cargos de recompensa',
  'reward.saved': '🎖️ Cargos de recompensa salvos',
  'reward.none': 'Não há nenhum. Use `role` com `level` ou com `weekly:True`.',
  'reward.needs': 'Para isso, você e eu precisamos de **Gerenciar cargos**.',
  'reward.howToChange': 'Para adicionar um, use `role` com `level` ou `weekly`. Para remover, use `role` com `remove`.',
  'reward.line.level': '**Nível {level, number}** · {role}',
  'reward.line.weekly': '**1º lugar da semana** · {role}',
  'reward.deletedRole': 'um cargo excluído',
  'reward.removeDeleted': 'Remover cargos excluídos',
  'reward.added.level': 'Quem está no nível {level, number} ou acima recebe {role} na próxima vez que jogar.',
  'reward.added.weekly':
    '{role} vai agora para quem mais pontuou na semana passada e muda de mãos toda segunda-feira. Se houver empate, é compartilhado.',
  'reward.removed.level': 'Quem já tem o cargo de um nível continua com ele.',
  'reward.removed.weekly': 'O antigo cargo semanal está sendo retirado.',

  'reward.notSet': 'Não posso usar esse cargo como recompensa.',
  'reward.report': '🎖️ Admins: parei de dar um cargo de recompensa.',
  'reward.report.footer':
    'Os jogos não são afetados, e nada do que foi ganho se perde. `/admin reward` mostra a situação.',
  'reward.fault.deleted': 'O cargo foi excluído. Defina outro.',
  'reward.fault.managed': 'É o Discord que decide quem tem este cargo, então não posso dá-lo. Crie um novo.',
  'reward.fault.moderates':
    'O cargo tem uma permissão de moderação, no servidor ou em um canal, que ninguém deveria ganhar jogando. Tire essa permissão ou use outro cargo.',
  'reward.fault.botMayNot':
    'Preciso de **Gerenciar cargos**. Abra **Config. do servidor > Cargos**, escolha o meu cargo e ative essa opção em **Permissões**.',
  'reward.fault.aboveBot':
    'O cargo não está abaixo do meu. Em **Config. do servidor > Cargos**, arraste o meu para cima dele.',
  'reward.fault.refused':
    'O Discord recusou. Se este servidor exige autenticação de dois fatores para moderação, quem me hospeda precisa ativá-la.',

  'refusal.rewardNeedsManageRoles':
    'Definir uma recompensa exige a permissão **Gerenciar cargos**. Peça a alguém que a tenha.',
  'refusal.rewardAboveSetter':
    'A recompensa precisa estar abaixo do seu cargo mais alto. Escolha um mais baixo ou peça ao dono do servidor.',
  'refusal.rewardIsTeacherRole':
    'Esse é o `teacher_role`, então um aluno poderia virar professor jogando. Escolha outro cargo.',
  'refusal.teacherRoleIsReward':
    'Esse cargo é uma recompensa, então um aluno poderia virar professor jogando. Escolha outro ou remova-o em `/admin reward`.',
  'refusal.rewardLevelAndWeekly': 'Um cargo é por `level` ou é `weekly`, não os dois.',
  'refusal.rewardIncomplete': 'Para definir uma recompensa, use `role` junto com `level` ou com `weekly:True`.',
  'refusal.rewardToRemoveUnnamed': 'Diga qual recompensa remover, com `role`, `level` ou `weekly:True`.',
  'refusal.noSuchReward': 'Essa recompensa não existe. `/admin reward` mostra a lista.',
  'refusal.tooManyRewards': 'Um servidor pode ter até {most, number} cargos de recompensa. Remova um primeiro.',
};
