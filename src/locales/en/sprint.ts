export const sprint = {
  'command.sprint': 'Two minutes of sums against the clock, in private',
  'command.sprint.table': 'Only this times table, with a personal best of its own',

  'go.sprint': 'Sprint',
  'sprint.title': '⏱️ Sprint',
  'sprint.tableTitle': '⏱️ Sprint: the {table, number} times table',
  'sprint.rules':
    '{seconds, number} seconds, {sums, number} sums a form. A right answer scores 1. A miss or a blank costs 1, but a form that you never send costs nothing.',
  'sprint.ownBest': 'A table has a best of its own, and stays off the leaderboard.',
  'sprint.best': '🏅 Your best: **{best, number}**',
  'sprint.start': 'Start',
  'sprint.score': 'Score: {score}',
  'sprint.ends': 'Time is up {when}',
  'sprint.formTitle': '{seconds, plural, one {# second} other {# seconds}} left',
  'sprint.mend': 'Nothing was marked. Press Answer to mend it: what you typed is still there.',
  'sprint.finalScore': '🏁 You scored {score}',
  'sprint.newBest':
    '{before, plural, =0 {🏅 **Your first personal best!**} other {🏅 **A new personal best!** It was #.}}',
  'sprint.tally': '{right, number} right · {wrong, number} wrong · {blank, number} blank',
  'sprint.tooLate': '⌛ Your last form came after the end, so it was not counted.',
  'sprint.leftBlank': 'You left it blank.',
  'sprint.moreMisses': '{misses, plural, one {# more is} other {# more are}} in `/history`.',

  'ranking.sprint.tab': 'Sprint',
  'ranking.sprint.title': '🏆 Sprint leaderboard',
  'ranking.sprint.measure': 'Best two-minute sprint',
  'ranking.sprint.value': '**{value, number}**',
  'ranking.sprint.entry': 'It takes a score above 0 in a `/sprint` with no `table`.',

  'refusal.sprintOver': 'That sprint is over. Start another with `/sprint`.',
  'refusal.sprintTakesForms': 'A sprint’s sums go in its form, so nothing was counted. Press Answer on the sprint.',
  'refusal.sprintFormSent': 'You have already sent that form, so this was not counted.',
} as const;
