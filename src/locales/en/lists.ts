export const lists = {
  'refusal.noSuchList': 'This server has no list of that name. `/list show` names them all.',
  'refusal.listClosed': 'Only a teacher can start that list. `/list show` marks the ones that are open to all.',
} as const;
