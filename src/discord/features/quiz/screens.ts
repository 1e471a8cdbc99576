import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import { isFromList } from '../../../game/questions/from-list.ts';
import { QUIZ_DIFFICULTIES } from '../../../game/questions/types.ts';
import { slipsOf } from '../../../game/questions/working.ts';
import type { Asking, Quiz, QuizSettings } from '../../../game/quiz/quiz.ts';
import { advance, end, openQuiz, QUIZ_ENDINGS, QUIZ_ROUNDS, QUIZ_SECONDS } from '../../../game/quiz/quiz.ts';
import { addAnswer, NEW_TALLY } from '../../../game/quiz/standings.ts';
import { TEAM_COUNT, TEAMS, type Team } from '../../../game/quiz/teams.ts';
import { Random } from '../../../game/random.ts';
import type { QuizGame, Standing } from '../../../services/quiz/commit.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import {
  GAME_ID,
  GAME_ROW,
  NOW,
  SNOWFLAKE,
  STEP,
  samplePerson,
  sampleQuestion,
  sampleVerdict,
  times,
} from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { sampleListQuestions } from '../questions/samples.ts';
import { quizView, roundForm } from './views/quiz.ts';
import { resultsView } from './views/results.ts';
import { joinedView } from './views/teams.ts';
import { explanationView, verdictView } from './views/verdict.ts';

function opened(startsInSeconds: number, chosen: Partial<QuizSettings> = {}): Quiz {
  const longest = { rounds: QUIZ_ROUNDS.max, seconds: QUIZ_SECONDS.max };
  const usual = { topic: 'multiplication', difficulty: 'normal', table: null, answers: 'typed' } as const;
  return openQuiz({ ...longest, ...usual, ...chosen }, Random.fromSeed(1).state, startsInSeconds, NOW);
}

function asking(sample: Sample): Asking {
  return { ...(opened(0) as Asking), question: sampleQuestion(sample) };
}

/** Everyone was right in round 1, each a little slower than the one before. */
export function sampleQuiz(sample: Sample, quiz: Quiz = asking(sample)): QuizGame {
  const standings = times(
    sample.players,
    (index): Standing => ({
      ...addAnswer(NEW_TALLY, { round: 1, correct: true, ms: 2000 + 117 * index, xp: 9 }),
      id: String(index),
      rank: index + 1,
      team: quiz.settings.teams ? (TEAMS[index % quiz.settings.teams] as Team) : null,
      person: samplePerson(sample, index),
    }),
  );
  const commonMisses =
    quiz.phase === 'reveal' && !isFromList(quiz.question) ? slipsOf(quiz.question).map(({ value }) => value) : [];
  return {
    ...GAME_ROW,
    kind: 'quiz',
    starterId: GAME_ID,
    reported: quiz.settings.list !== undefined,
    quiz,
    standings,
    commonMisses,
  };
}

/** The game as it is, with everyone level, with nobody right, and with nobody playing. */
function withEachTurnout(game: QuizGame): QuizGame[] {
  const level = game.standings.map((standing) => ({ ...standing, rank: 1 }));
  const wrong = level.map((standing) => ({ ...standing, person: null, score: 0, lastCorrect: false }));
  return [game.standings, level, wrong, []].map((standings) => ({ ...game, standings }));
}

/** The first round of each kind of list question, in teams. */
function listRounds(sample: Sample): Asking[] {
  return sampleListQuestions(sample).map(({ question, choices }) => {
    const list = { name: question.list, size: QUIZ_ROUNDS.max };
    return { ...(opened(0, { list, teams: TEAM_COUNT.max }) as Asking), question, choices };
  });
}

/** After a few rounds in which each team did a little worse than the one before. */
function teamQuiz(sample: Sample, quiz: Quiz): QuizGame {
  const round = times(quiz.settings.teams ?? 0, (place) => ({
    members: sample.players,
    right: sample.players - place,
  }));
  const game = sampleQuiz(sample, { ...quiz, teamRounds: times(quiz.round, () => round) });
  return {
    ...game,
    teamSizes: round.map((_, place) => game.standings.filter(({ team }) => team === TEAMS[place]).length),
  };
}

export const quizScreens: Screens = {
  countdown: (t, sample) =>
    [
      ...QUIZ_DIFFICULTIES.map((difficulty) => opened(30, { difficulty })),
      opened(30, { topic: 'tables', table: { number: 7, whole: true }, answers: 'choices' }),
    ].map((quiz) => quizView(t, sampleQuiz(sample, quiz))),

  choices: (t, sample) => [quizView(t, sampleQuiz(sample, opened(0, { answers: 'choices' })))],

  explanation(t, sample) {
    const question = sampleQuestion(sample);
    return [explanationView(t, { step: STEP.step, question, given: slipsOf(question)[0]?.value ?? sample.given })];
  },

  round: (t, sample) => [quizView(t, sampleQuiz(sample)), roundForm(t, STEP, asking(sample))],

  verdict: (t, sample) =>
    [true, false].map((correct) =>
      verdictView(t, {
        kind: 'verdict',
        round: STEP,
        quiz: asking(sample),
        verdict: sampleVerdict(sample, correct),
        tally: NEW_TALLY,
        team: correct ? null : 'blue',
        hurried: null,
      }),
    ),

  reveal: (t, sample) =>
    withEachTurnout(sampleQuiz(sample, advance(asking(sample), false, NOW))).map((game) => quizView(t, game)),

  podium: (t, sample) =>
    [
      ...withEachTurnout(sampleQuiz(sample, end(asking(sample), 'completed'))),
      sampleQuiz(sample, end(opened(30), 'stopped')),
      ...QUIZ_ENDINGS.map((ending) => ({ ...sampleQuiz(sample, end(asking(sample), ending)), standings: [] })),
    ].map((game) => quizView(t, game)),

  results: (t, sample) => withEachTurnout(sampleQuiz(sample)).map((game) => resultsView(t, game, SNOWFLAKE, 1)),

  fromList: (t, sample) =>
    listRounds(sample).flatMap((quiz) => {
      const given = sampleListQuestions(sample)[0]?.given ?? '';
      const verdict = { ...sampleVerdict(sample, false), given };
      const tied = withEachTurnout(teamQuiz(sample, end(quiz, 'stopped')))[1] as QuizGame;
      return [
        ...[quiz, advance(quiz, false, NOW)].map((phase) => quizView(t, teamQuiz(sample, phase))),
        verdictView(t, { kind: 'verdict', round: STEP, quiz, verdict, tally: NEW_TALLY, team: 'red', hurried: null }),
        explanationView(t, { step: STEP.step, question: quiz.question, given }),
        ...(quiz.question.text.length > LIST_LIMITS.questionLength / 2 && quiz.choices ? [quizView(t, tied)] : []),
      ];
    }),

  scheduled: (t, sample) => {
    const quiz = opened(60, listRounds(sample)[0]?.settings);
    const settings = { ...quiz.settings, teams: undefined };
    return [quizView(t, sampleQuiz(sample, { ...quiz, settings, scheduled: { roleId: SNOWFLAKE.replace('9', '8') } }))];
  },

  teams(t, sample) {
    const round = { ...asking(sample), settings: opened(0, { teams: 3 }).settings };
    const over = teamQuiz(sample, end({ ...advance(round, true, NOW), round: 5 }, 'completed'));
    return [
      quizView(t, over),
      quizView(t, teamQuiz(sample, opened(30, { teams: TEAM_COUNT.max }))),
      joinedView(t, 'red'),
      quizView(t, teamQuiz(sample, advance(round, true, NOW))),
      resultsView(t, over, SNOWFLAKE, 1),
    ];
  },

  refusal: (t, sample) => [
    refusalView(t, { refused: 'nextTooEarly', allowedAt: NOW }),
    refusalView(t, { refused: 'stillAnswering', closesAt: NOW }),
    refusalView(t, { refused: 'quizRunning', game: sampleQuiz(sample) }),
  ],
};
