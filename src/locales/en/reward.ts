export const reward = {
  'command.admin.reward': 'Give a role for a level, or to the week’s winner; with no options, list them',
  'command.admin.reward.role': 'The role to give',
  'command.admin.reward.level': 'The level that earns it',
  'command.admin.reward.weekly': 'Give it to last week’s top scorer, in place of a level',
  'command.admin.reward.remove': 'Stop giving that role, or the roles for that level or the week',

  'reward.title': '🎖️ Reward roles',
  'reward.saved': '🎖️ Reward roles saved',
  'reward.none': 'There are none. Give `role` with a `level`, or with `weekly:True`.',
  'reward.needs': 'You and I both need **Manage Roles** for this.',
  'reward.howToChange': 'To add one, give `role` with `level` or `weekly`. To stop one, give `role` with `remove`.',
  'reward.line.level': '**Level {level, number}** · {role}',
  'reward.line.weekly': '**Week’s winner** · {role}',
  'reward.deletedRole': 'a deleted role',
  'reward.removeDeleted': 'Remove deleted roles',
  'reward.added.level': 'Members at level {level, number} or past it get {role} when they next play.',
  'reward.added.weekly': '{role} goes to last week’s top scorer now, and moves on every Monday. A tie shares it.',
  'reward.removed.level': 'Members keep a level’s role that they already have.',
  'reward.removed.weekly': 'The old weekly role is being taken back.',

  'reward.notSet': 'I cannot use that role as a reward.',
  'reward.report': '🎖️ Admins: I have stopped giving a reward role.',
  'reward.report.footer': 'Games are not affected, and nothing earned is lost. `/admin reward` shows how things stand.',
  'reward.fault.deleted': 'The role has been deleted. Set another one.',
  'reward.fault.managed': 'Discord decides who has this role, so I cannot give it. Make a new one.',
  'reward.fault.moderates':
    'The role has a moderating permission, in the server or in a channel, which nobody should earn by playing. Take that permission away, or use another role.',
  'reward.fault.botMayNot':
    'I need **Manage Roles**. Open **Server Settings > Roles**, choose my role, and turn it on under **Permissions**.',
  'reward.fault.aboveBot': 'The role is not below mine. In **Server Settings > Roles**, drag my role above it.',
  'reward.fault.refused':
    'Discord refused. If this server requires two-factor authentication for moderation, whoever hosts me must turn it on.',

  'refusal.rewardNeedsManageRoles': 'Setting a reward needs the **Manage Roles** permission. Ask someone who has it.',
  'refusal.rewardAboveSetter':
    'A reward must be below your own highest role. Pick a lower one, or ask the server’s owner.',
  'refusal.rewardIsTeacherRole':
    'That is the `teacher_role`, so a pupil could become a teacher by playing. Pick another role.',
  'refusal.teacherRoleIsReward':
    'That role is a reward, so a pupil could become a teacher by playing. Pick another, or remove it in `/admin reward`.',
  'refusal.rewardLevelAndWeekly': 'A role is for a `level` or is `weekly`, not both.',
  'refusal.rewardIncomplete': 'To set a reward, give `role` together with either `level` or `weekly:True`.',
  'refusal.rewardToRemoveUnnamed': 'Say which reward to remove, by its `role`, its `level` or `weekly:True`.',
  'refusal.noSuchReward': 'There is no such reward. `/admin reward` lists them.',
  'refusal.tooManyRewards': 'A server can have {most, number} reward roles. Remove one first.',
} as const;
