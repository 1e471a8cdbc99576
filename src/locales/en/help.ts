export const help = {
  'command.help': 'How to play',

  'help.intro': '## Sumdown\nFight duels, answer sums. Each right answer earns XP and heals {health, number} health.',
  'help.fight':
    '**Fight**\n`/duel` the computer, or a friend with `opponent`. In `sums` mode every move takes a sum.\n`/raid` sets the whole channel against one boss.\n`/tower` has {floors, number} foes, then the endless Spire.',
  'help.count':
    '**Count**\n`/quiz` is for the whole channel, alone or in `teams`.\n`/practice` is private, at your own level, with hints. Pick a `topic`, from tables to equations.\n`/sprint` is two minutes against the clock.\n`/daily` is five sums a day, with a streak to keep.',
  'help.grow':
    '**Grow**\n`/stats` · `/levelup` · `/history`\n`/leaderboard` · `/character create`\n`/character class` picks knight, witch or rogue.',
  'help.teach': '**Teach**\n`/list` · `/homework` · `/report`\n`/schedule` · `/admin reward`',
  'help.footer': 'No sign-up. `/attack` and `/answer` do what the buttons do. `/privacy` exports or erases your data.',
} as const;
