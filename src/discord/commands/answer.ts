import { MAX_ANSWER_LENGTH } from '../../game/questions/read-answer.ts';
import { answerAnything } from '../../services/answer-anything.ts';
import { boardReply } from '../board-reply.ts';
import { privately, replyTo } from '../reply.ts';
import { verdictReply } from '../verdict-reply.ts';
import { practiceView } from '../views/practice.ts';
import { defineCommand, required, text } from './define.ts';

export const answer = defineCommand({
  name: 'answer',
  description: 'Answer your duel’s sum, the channel’s quiz or your practice question',
  options: { value: required(text('A whole number', MAX_ANSWER_LENGTH)) },
  run: (request, { value }) =>
    replyTo(answerAnything(request.context, request.actor, value), (answered) => {
      if (answered.kind === 'duel') return boardReply(request, answered);
      return answered.kind === 'verdict' ? verdictReply(answered) : privately(practiceView(answered));
    }),
});
