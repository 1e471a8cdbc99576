import { QUIZ_DIFFICULTIES } from '../../../game/questions/types.ts';
import { QUIZ_ROUNDS, QUIZ_SECONDS, QUIZ_STARTS_IN } from '../../../game/quiz/quiz.ts';
import { TEAM_COUNT } from '../../../game/quiz/teams.ts';
import { type QuizRequest, startQuiz } from '../../../services/quiz/opening.ts';
import { defineCommand, integer } from '../../core/define-command.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { gameAnew, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { isTeacher } from '../../core/teachers.ts';
import { listOption } from '../lists/list-option.ts';
import { answersOption, difficultyOption, topicOption } from '../questions/options.ts';
import { TABLE_RANGE } from '../questions/table-option.ts';

export const quiz = defineCommand({
  name: 'quiz',
  description: 'command.quiz',
  options: {
    rounds: integer('command.quiz.rounds', QUIZ_ROUNDS),
    seconds: integer('command.quiz.seconds', QUIZ_SECONDS),
    topic: topicOption('command.quiz.topic'),
    difficulty: difficultyOption('command.quiz.difficulty', QUIZ_DIFFICULTIES),
    starts_in: integer('command.quiz.starts_in', QUIZ_STARTS_IN),
    table: integer('command.quiz.table', TABLE_RANGE),
    answers: answersOption('command.quiz.answers'),
    list: listOption('command.quiz.list'),
    teams: integer('command.quiz.teams', TEAM_COUNT),
  },
  run: (request, { starts_in, ...settings }) => runQuiz(request, { ...settings, startsInSeconds: starts_in }),
});

export function runQuiz(request: Request, asked: QuizRequest): Promise<Reply> {
  return ifGamesCanRun(request, async () =>
    replyTo(startQuiz(request.context, request.actor, asked, await isTeacher(request)), gameAnew),
  );
}
