export const leaderboard = {
  'command.leaderboard': 'See who leads this server, and where you stand',
  'command.leaderboard.by': 'What to rank by; score if left out',
  'command.leaderboard.period':
    'For score, quiz and tower; if left out, week for tower and otherwise all. A week starts on Monday',

  'leaderboard.tab.week': 'This week',
  'leaderboard.tab.all': 'All time',
  'leaderboard.allTime': 'all time',
  'leaderboard.thisWeek': 'this week, which ends {when}',
  'leaderboard.noWeeks':
    'There is no weekly {by, select, level {level ranking} rating {rating ranking} other {ranking of this kind}}, so this is the all-time one.',
  'leaderboard.weeklyPoints': 'Weekly points',
  'leaderboard.quizRule':
    'A week counts typed answers in quizzes where two or more scored, leaving out a round cut short by Stop. Up to {cap, number} a day.',
  'leaderboard.pointsRule':
    'A point is a right answer typed at the first try with no hint, to a question near your level or put to several players. Up to {cap, number} a day: you have {today, number} of {cap, number} today.',
  'leaderboard.empty': 'Nobody is on this board yet. First place is free!',
  'leaderboard.unranked': 'not ranked yet',

  'ranking.score.tab': 'Score',
  'ranking.score.title': '🏆 Score leaderboard',
  'ranking.score.measure': 'Right answers',
  'ranking.score.value': '**{value, number}**',
  'ranking.score.entry':
    '{period, select, week {It takes one point this week: try `/practice`.} other {It takes one right answer: try `/practice`.}}',
  'ranking.quiz.tab': 'Quiz',
  'ranking.quiz.title': '🏆 Quiz leaderboard',
  'ranking.quiz.measure': 'Right answers in quizzes of two or more',
  'ranking.quiz.value': '**{value, number}**',
  'ranking.quiz.entry':
    '{period, select, week {It takes a right answer typed this week in a `/quiz` where two or more scored, counted when it ends.} other {It takes a right answer in a `/quiz` of two or more, counted when it ends.}}',
  'ranking.level.tab': 'Level',
  'ranking.level.title': '🏆 Level leaderboard',
  'ranking.level.measure': 'Level, then XP',
  'ranking.level.value': 'level **{value, number}**, {tieBreaker, number} XP',
  'ranking.level.entry': 'It takes some XP: try `/practice` or `/duel`.',
  'ranking.rating.tab': 'Rating',
  'ranking.rating.title': '🏆 Rating leaderboard',
  'ranking.rating.measure': 'Rated tactics duels',
  'ranking.rating.value': '**{value, number}**',
  'ranking.rating.entry':
    'It takes {duels, number} rated duels against {opponents, number} different people. So far: {ratedDuels, plural, one {# duel} other {# duels}}.',
} as const;
