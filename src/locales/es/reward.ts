import type { reward as english } from '../en/reward.ts';
import type { Translated } from '../translator.ts';

export const reward: Translated<typeof english> = {
  'command.admin.reward': 'Da un rol por llegar a un nivel o por ganar la semana; sin opciones, muestra los que hay',
  'command.admin.reward.role': 'El rol que se da',
  'command.admin.reward.level': 'El nivel con el que se gana',
  'command.admin.reward.weekly': 'Dáselo a quien más puntos hizo la semana pasada, en vez de por nivel',
  'command.admin.reward.remove': 'Deja de dar ese rol, o los roles de ese nivel o de la semana',

  'reward.title': '🎖️ Roles de premio',
  'reward.saved': '🎖️ Roles de premio guardados',
  'reward.none': 'No hay ninguno. Indica `role` con `level` o con `weekly:True`.',
  'reward.needs': 'Para esto, tú y yo necesitamos **Gestionar roles**.',
  'reward.howToChange': 'Para añadir uno, indica `role` con `level` o `weekly`. Para quitarlo, `role` con `remove`.',
  'reward.line.level': '**Nivel {level, number}** · {role}',
  'reward.line.weekly': '**Quien gane la semana** · {role}',
  'reward.deletedRole': 'un rol eliminado',
  'reward.removeDeleted': 'Quitar roles eliminados',
  'reward.added.level': 'Quienes tengan nivel {level, number} o más recibirán {role} la próxima vez que jueguen.',
  'reward.added.weekly':
    '{role} va ahora a quien más puntos hizo la semana pasada, y cambia de manos cada lunes. Si hay empate, se comparte.',
  'reward.removed.level': 'Quien ya tenga el rol de un nivel lo conserva.',
  'reward.removed.weekly': 'Estoy retirando el rol semanal anterior.',

  'reward.notSet': 'No puedo usar ese rol como premio.',
  'reward.report': '🎖️ Admins: dejé de dar un rol de premio.',
  'reward.report.footer':
    'No afecta a las partidas, y no se pierde nada de lo ganado. `/admin reward` muestra cómo está todo.',
  'reward.fault.deleted': 'El rol se eliminó. Elige otro.',
  'reward.fault.managed': 'Discord decide quién tiene este rol, así que no puedo darlo. Crea uno nuevo.',
  'reward.fault.moderates':
    'El rol tiene un permiso de moderación, en el servidor o en un canal, y eso no debería ganarse jugando. Quítale ese permiso o usa otro rol.',
  'reward.fault.botMayNot':
    'Necesito **Gestionar roles**. Abre **Ajustes del servidor > Roles**, elige mi rol y actívalo en **Permisos**.',
  'reward.fault.aboveBot':
    'El rol no está por debajo del mío. En **Ajustes del servidor > Roles**, arrastra el mío por encima.',
  'reward.fault.refused':
    'Discord lo rechazó. Si este servidor exige autenticación en dos pasos para moderar, quien me aloja debe activarla.',

  'refusal.rewardNeedsManageRoles':
    'Configurar un premio requiere el permiso **Gestionar roles**. Pídeselo a alguien que lo tenga.',
  'refusal.rewardAboveSetter':
    'Un premio debe estar por debajo de tu rol más alto. Elige uno inferior o pídeselo a quien tenga la propiedad del servidor.',
  'refusal.rewardIsTeacherRole':
    'Ese es el `teacher_role`, así que cualquier estudiante podría hacerse docente jugando. Elige otro rol.',
  'refusal.teacherRoleIsReward':
    'Ese rol es un premio, así que cualquier estudiante podría hacerse docente jugando. Elige otro o quítalo en `/admin reward`.',
  'refusal.rewardLevelAndWeekly': 'Un rol va con `level` o con `weekly`, no con ambos.',
  'refusal.rewardIncomplete': 'Para configurar un premio, indica `role` junto con `level` o con `weekly:True`.',
  'refusal.rewardToRemoveUnnamed': 'Indica qué premio quitar con `role`, `level` o `weekly:True`.',
  'refusal.noSuchReward': 'Ese premio no existe. `/admin reward` muestra los que hay.',
  'refusal.tooManyRewards': 'Un servidor admite {most, number} roles de premio. Quita uno primero.',
};
