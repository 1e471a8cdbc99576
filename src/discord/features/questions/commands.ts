import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import { answerAnything } from '../../../services/questions/answer-anything.ts';
import { defineCommand, required, text } from '../../core/define-command.ts';
import { privately, replyTo } from '../../core/reply.ts';
import { answeredReply } from './answered-reply.ts';
import { whichView } from './which.ts';

export const answer = defineCommand({
  name: 'answer',
  description: 'command.answer',
  options: { value: required(text('command.answer.value', LIST_LIMITS.answerLength)) },
  run: (request, { value }) =>
    replyTo(answerAnything(request.context, request.actor, value), (result) =>
      result.kind === 'unclear' ? privately(whichView(request.t, result)) : answeredReply(request, result.kind, result),
    ),
});
