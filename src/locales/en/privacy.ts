export const privacy = {
  'command.privacy': 'Get or erase your data in this server',
  'command.privacy.export': 'Get everything stored about you in this server, as a file',
  'command.privacy.delete': 'Erase everything stored about you in this server; asks first',

  'export.title': '📥 Your data in this server',
  'export.note':
    'Everything I store about you here, as JSON. `/history` has spreadsheets, and `/privacy delete` erases it all.',
  'privacy.teachersSee':
    'Teachers see your name, your id and your answers, with their times, hints and skips, from homework and from quizzes whose message says so. They never see your answers in practice, duels, sprints, dailies or any other game.',

  'erase.whatGoes':
    'The character, scores, rating, history and homework marks go for good. Opponents keep their duels, against “{erased}”.',
  'erase.whatStays':
    'So that erasing lifts no limit, these stay for about a day, under a code in place of the id: today’s counts of points, games and prizes, recent duels and challenges, and which homework, daily, quiz or raid was begun.',
  'erase.kept': 'Cancelled. This erased nothing.',
  'erase.own.title': '🗑️ Erase your data in this server?',
  'erase.own.character': 'This erases **{name}**.',
  'erase.own.noCharacter': 'You have no character. A challenge to you holds your id, and will be called off.',
  'erase.own.duelling': '⚠️ You forfeit the duel you are in.',
  'erase.own.note': 'Messages already posted in Discord stay. For a copy first, use `/privacy export`.',
  'erase.own.done': '🗑️ Your data in this server is erased. If you play again, you start afresh.',
  'erase.other.title': '🗑️ Erase {name}?',
  'erase.other.character': 'This is the character of {member}.',
  'erase.other.duelling': '⚠️ They forfeit the duel they are in.',
  'erase.other.done': '🗑️ The character is erased. If they play again, they start afresh.',

  'refusal.duelDamaged': 'The record of this duel’s moves was damaged, so I cannot review it. Its result stands.',
  'refusal.exportUnderWay': 'I am still making the last file you asked for. Ask again once it has arrived.',
  'refusal.nothingStored': 'I store nothing about you in this server.',
  'refusal.staleErasure':
    'This button is out of date, so it erased nothing. Use the command again if there is more to erase.',
} as const;
