export const report = {
  'command.report': 'For teachers: who struggles with what, from homework and teachers’ quizzes',
  'command.report.user': 'One pupil; the whole class if left out',

  'report.title.class': '📊 Class report',
  'report.title.homework': '📊 Homework report',
  'report.title.pupil': '📊 Report on {name}',
  'report.totals':
    '{pupils, plural, one {# pupil} other {# pupils}} · {answered, plural, one {# answer} other {# answers}} · **{share, number, percent} right**',
  'report.covers':
    'From {homework, plural, =0 {no homework} one {# piece of homework} other {# pieces of homework}} and {quizzes, plural, =0 {no quiz} one {# quiz} other {# quizzes}}. The lowest marks come first.',
  'report.column': '{sign} {subject}: {share, number, percent} right',
  'report.columnHeading': '{number, number}. {subject}',
  'report.marks': '{correct, number}/{answered, number}',
  'report.legend': '🟥 under {fair, number, percent} · 🔶 under {strong, number, percent} · ✅ the rest',
  'report.legend.late': '⏰ late',
  'report.legend.unfinished': '⏳ unfinished',
  'report.alt':
    'A grid of each pupil’s right answers in each topic. The text below lists the same pupils in the same order.',
  'report.morePupils': 'More pupils',
  'report.moreTopics': 'More topics',
  'report.latestWork': 'Latest work',
  'report.work.homework': 'Homework due {date}',
  'report.work.quiz': 'Quiz on {date}',
  'report.mostMissed': 'Most missed',
  'report.missed': '{asked, plural, one {Missed once} other {Missed {missed, number} of # times}}',
  'report.commonest': '{missed, plural, one {answered {given}} other {commonest wrong answer: {given}}}',
  'report.slips': 'Commonest slips',
  'report.slip': '{times, plural, one {Made once, in {question}} other {Made # times, as here in {question}}}',
  'report.noMisses': 'No question was missed.',
  'report.file': '📊 The report’s answers, one to a row',
  'report.footer': 'The file has a row for each answer. Private practice is never in a report.',

  'refusal.nothingToReport':
    'There is nothing to report yet. A report needs answers to `/homework`, or to a finished `/quiz` that a teacher started.',
  'refusal.homeworkUnanswered': 'Nobody has answered a question of that homework yet.',
  'refusal.pupilNotInReport':
    'That member has answered none of the homework or teachers’ quizzes that a report covers.',
} as const;
