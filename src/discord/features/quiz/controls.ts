import { TEAMS } from '../../../game/quiz/teams.ts';
import { answerRoundControl, explainRound, showRound } from '../../../services/quiz/answering.ts';
import { repeatQuiz } from '../../../services/quiz/opening.ts';
import { showResults } from '../../../services/quiz/results.ts';
import { closeRound, skipCountdown, stopQuiz } from '../../../services/quiz/running.ts';
import { joinTeam } from '../../../services/quiz/teams.ts';
import { type Control, type Controls, forEach } from '../../core/control.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { gameAnew, gameInPlace, replyTo } from '../../core/reply.ts';
import { isTeacher, presserOf } from '../../core/teachers.ts';
import { CHOICE_ACTIONS } from '../questions/views.ts';
import { verdictReply } from './verdict-reply.ts';
import { roundForm } from './views/quiz.ts';
import { resultsView } from './views/results.ts';
import { joinedView } from './views/teams.ts';
import { explanationView } from './views/verdict.ts';

export const quizControls: Controls = {
  start: async (request, { gameId }) =>
    replyTo(skipCountdown(request.context, await presserOf(request), gameId), (game) => ({
      show: 'gameAnew',
      game,
      spentMessageId: request.source?.id,
    })),

  ...forEach(
    TEAMS,
    (team) =>
      ({ context, actor, t }, { gameId }) =>
        replyTo(joinTeam(context, actor, gameId, team), ({ changed }) => ({
          show: 'private',
          view: joinedView(t, team),
          changed: changed ? [changed] : [],
        })),
  ),

  answer: ({ context, actor, t }, id) =>
    replyTo(showRound(context, actor, id), (quiz) => ({ show: 'form', form: roundForm(t, id, quiz) })),

  submit: ({ context, actor, t }, id, typed) =>
    replyTo(answerRoundControl(context, actor, id, typed), (answered) => verdictReply(t, answered)),

  ...forEach(CHOICE_ACTIONS, (action) => ({ context, actor, t }, id) => {
    const place = CHOICE_ACTIONS.indexOf(action);
    return replyTo(answerRoundControl(context, actor, id, { place }), (answered) => verdictReply(t, answered));
  }),

  explain: ({ context, actor, t }, id) =>
    replyTo(explainRound(context, actor, id), (answer) => ({ show: 'replace', view: explanationView(t, answer) })),

  next: async (request, id) => replyTo(closeRound(request.context, await presserOf(request), id), gameInPlace),

  stop: async (request, { gameId }) =>
    replyTo(stopQuiz(request.context, await presserOf(request), gameId), (game) =>
      game.messageId === request.source?.id ? gameInPlace(game) : gameAnew(game),
    ),

  again: (request, { gameId }) =>
    ifGamesCanRun(request, async () =>
      replyTo(repeatQuiz(request.context, request.actor, gameId, await isTeacher(request)), gameAnew),
    ),

  results: results('private'),

  page: results('replace'),
};

function results(show: 'private' | 'replace'): Control {
  return ({ context, actor, t }, { gameId, step }) =>
    replyTo(showResults(context, actor, gameId), (game) => ({ show, view: resultsView(t, game, actor.userId, step) }));
}
