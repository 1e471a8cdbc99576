import type { reward as english } from '../en/reward.ts';
import type { Translated } from '../translator.ts';

export const reward: Translated<typeof english> = {
  'command.admin.reward': 'Donner un rôle pour un niveau ou pour la victoire de la semaine ; sans option, les afficher',
  'command.admin.reward.role': 'Le rôle à donner',
  'command.admin.reward.level': 'Le niveau qui y donne droit',
  'command.admin.reward.weekly': 'Le donner au meilleur score de la semaine passée, plutôt que pour un niveau',
  'command.admin.reward.remove': 'Ne plus donner ce rôle, ou les rôles de ce niveau ou de la semaine',

  'reward.title': '🎖️ Rôles de récompense',
  'reward.saved': '🎖️ Rôles de récompense enregistrés',
  'reward.none': 'Il n’y en a aucun. Indique `role` avec `level`, ou avec `weekly:True`.',
  'reward.needs': 'Il nous faut **Gérer les rôles**, à toi comme à moi.',
  'reward.howToChange':
    'Pour en ajouter un, indique `role` avec `level` ou `weekly`. Pour en retirer un, indique `role` avec `remove`.',
  'reward.line.level': '**Niveau {level, number}** · {role}',
  'reward.line.weekly': '**Victoire de la semaine** · {role}',
  'reward.deletedRole': 'un rôle supprimé',
  'reward.removeDeleted': 'Retirer les rôles supprimés',
  'reward.added.level': 'Les membres de niveau {level, number} ou plus recevront {role} à leur prochaine partie.',
  'reward.added.weekly':
    '{role} va dès maintenant au meilleur score de la semaine passée, et se rejoue chaque lundi. Les ex æquo se le partagent.',
  'reward.removed.level': 'Les membres gardent les rôles de niveau qu’ils ont déjà.',
  'reward.removed.weekly': 'L’ancien rôle de la semaine est en cours de retrait.',

  'reward.notSet': 'Je ne peux pas utiliser ce rôle comme récompense.',
  'reward.report': '🎖️ Admins : j’ai cessé de donner un rôle de récompense.',
  'reward.report.footer':
    'Les parties continuent, et rien de ce qui a été gagné n’est perdu. `/admin reward` fait le point.',
  'reward.fault.deleted': 'Le rôle a été supprimé. Choisis-en un autre.',
  'reward.fault.managed': 'C’est Discord qui attribue ce rôle : je ne peux pas le donner. Crées-en un nouveau.',
  'reward.fault.moderates':
    'Ce rôle a une permission de modération, sur le serveur ou dans un salon, et cela ne doit pas se gagner en jouant. Retire cette permission, ou prends un autre rôle.',
  'reward.fault.botMayNot':
    'Il me faut la permission **Gérer les rôles**. Ouvre **Paramètres du serveur > Rôles**, choisis mon rôle, et active-la dans **Permissions**.',
  'reward.fault.aboveBot':
    'Ce rôle n’est pas en dessous du mien. Dans **Paramètres du serveur > Rôles**, fais glisser mon rôle au-dessus.',
  'reward.fault.refused':
    'Discord a refusé. Si ce serveur exige l’authentification à deux facteurs pour la modération, la personne qui m’héberge doit l’activer.',

  'refusal.rewardNeedsManageRoles':
    'Pour définir une récompense, il faut la permission **Gérer les rôles**. Demande à quelqu’un qui l’a.',
  'refusal.rewardAboveSetter':
    'Une récompense doit être en dessous de ton rôle le plus élevé. Choisis un rôle plus bas, ou demande à la personne qui possède le serveur.',
  'refusal.rewardIsTeacherRole':
    'C’est le `teacher_role` : des élèves pourraient devenir profs en jouant. Choisis un autre rôle.',
  'refusal.teacherRoleIsReward':
    'Ce rôle est une récompense : des élèves pourraient devenir profs en jouant. Choisis-en un autre, ou retire-le dans `/admin reward`.',
  'refusal.rewardLevelAndWeekly': 'Un rôle va avec `level` ou avec `weekly`, pas avec les deux.',
  'refusal.rewardIncomplete': 'Pour définir une récompense, indique `role` avec `level` ou avec `weekly:True`.',
  'refusal.rewardToRemoveUnnamed': 'Précise quelle récompense retirer, avec `role`, `level` ou `weekly:True`.',
  'refusal.noSuchReward': 'Cette récompense n’existe pas. `/admin reward` les affiche toutes.',
  'refusal.tooManyRewards': 'Un serveur peut avoir {most, number} rôles de récompense. Retires-en un d’abord.',
};
