export const help = {
  'command.help': 'How to play',

  'help.intro': '## Sumdown\nFight duels, answer sums. Each right answer earns XP and heals {health, number} health.',
  'help.start':
    '`/duel` the computer or a friend.\n`/quiz` the whole channel.\n`/practice` in private.\n`/stats` is your character.',
  'help.footer': 'No sign-up. `/privacy` exports or erases your data.',
  'help.more': 'More',

  'help.fight.title': 'Fight',
  'help.fight':
    '`/duel` the computer, or a friend with `opponent`. In `sums` mode every move takes a sum.\n`/tower` has {floors, number} foes, then the endless Spire.\n`/raid` sets the whole channel against one boss.\n`/tournament` is a knockout.\n-# `/attack` does what the buttons do.',
  'help.count.title': 'Count',
  'help.count':
    '`/quiz` is for the whole channel, alone or in `teams`.\n`/practice` is private, at your own level, with hints. Pick a `topic`, from tables to equations.\n`/sprint` is two minutes against the clock.\n`/daily` is five sums a day, with a streak to keep.\n-# `/answer` does what the button does.',
  'help.grow.title': 'Grow',
  'help.grow':
    '`/stats` shows your card and badges.\n`/levelup` spends your XP.\n`/character create` names your character.\n`/character class` picks knight, witch or rogue.\n`/history` and `/leaderboard` show how you are doing.',
  'help.teach.title': 'Teach',
  'help.teach':
    '`/list import` reads your own questions from a spreadsheet.\n`/homework set` posts homework.\n`/report` shows who struggles with what.\n`/schedule add` starts games by the clock.\n`/admin reward` gives roles for levels.\n-# `/admin settings` sets the teachers’ role, time zone and language. Pupils find their work with `/homework show`.',
} as const;
