export const admin = {
  'command.admin': 'Manage Sumdown in this server',
  'command.admin.settings': 'Show or change the time zone, language, teachers’ role, time for a turn and quiz defaults',
  'command.admin.settings.turn_seconds': 'Time for each turn of a duel',
  'command.admin.settings.rounds': 'Questions in a quiz',
  'command.admin.settings.seconds': 'Time for each quiz question',
  'command.admin.settings.topic': 'What a quiz asks about',
  'command.admin.settings.difficulty': 'How hard a quiz is',
  'command.admin.settings.timezone': 'Where days and weeks begin, such as Europe/Berlin',
  'command.admin.settings.language': 'One language for everyone; with auto, each member reads their own',
  'command.admin.settings.teacher_role': 'Who may set homework, keep lists, schedule games and read reports',
  'command.admin.stop': 'End every game in this channel with no result',
  'command.admin.reset': 'Erase a member’s character and history; asks first',
  'command.admin.reset.user': 'Whose character',
  'command.admin.unname': 'Clear a character’s name, keeping its progress',
  'command.admin.unname.user': 'Whose character',
  'command.admin.export': 'Get everyone’s scores as a CSV file',

  'settings.title': '⚙️ Settings',
  'settings.saved': '⚙️ Settings saved',
  'settings.server': 'Server',
  'settings.language.auto': 'Each member’s own',
  'settings.noTeacherRole': 'none, so only those with Manage Server',
  'settings.reset': 'Reset',
  'settings.reset.question':
    'Put every setting back to its default? The time zone becomes UTC, and only those with **Manage Server** stay teachers.',
  'settings.duels': 'Duels',
  'settings.quiz': 'Quiz defaults',
  'settings.howToChange': 'To change one, give its option.',
  'settings.gamesKeepTheirs': 'Games under way keep the settings they started with.',

  'stopped.games': '🛑 Stopped {games} in this channel, with no result.',
  'stopped.duel': '{count, plural, one {# duel} other {# duels}}',
  'stopped.challenge': '{count, plural, one {# challenge} other {# challenges}}',
  'stopped.quiz': '{count, plural, one {# quiz} other {# quizzes}}',

  'unname.done':
    '✂️ The character of {member} is no longer called {name}, and goes by their display name. Its progress is kept.',
  'unname.note': 'Messages already posted keep the old name.',

  'scores.title': '📥 This server’s scores',
  'scores.count': '{count, plural, one {# character} other {# characters}}, highest score first',

  'refusal.noNameToClear':
    'They have not named a character, so they go by their display name. Change that with their server nickname.',
  'refusal.onlyAdmins': 'This needs the **Manage Server** permission. Ask someone who has it.',
  'refusal.onlyTeachers':
    'This is for teachers: those with **Manage Server**, or with the `teacher_role` from `/admin settings`.',
  'refusal.everyoneAsTeacher':
    'That role is the whole server, so every pupil could read reports and answers. Pick another.',
  'zone.unknown':
    'Give the time zone as a region and a city, such as `Europe/Berlin`, so that it follows the clock changes. Nothing was changed.',
  'zone.suggestions': 'Close to what you typed: {zones}.',
  'refusal.nothingToStop': 'No game is running in this channel. Use `/admin stop` where the game is.',
  'refusal.noCharacterToReset': 'They have no character in this server, so there is nothing to erase.',
} as const;
