import { openSum } from '../../../game/daily/daily.ts';
import { answerDaily, openNextSum, shareDaily } from '../../../services/daily/daily.ts';
import { nextSumOf } from '../../../services/daily/standing.ts';
import type { Controls } from '../../core/control.ts';
import { replyTo } from '../../core/reply.ts';
import { shareView } from './result.ts';
import { dailyForm, dailyView } from './views.ts';

export const dailyControls: Controls = {
  answer: ({ context, actor, t }, { gameId }) =>
    replyTo(openNextSum(context, actor, gameId), (standing) => {
      const next = nextSumOf(standing);
      const question = standing.daily && next.gameId === gameId && openSum(standing.daily);
      return question
        ? { show: 'form', form: dailyForm(t, next, question) }
        : { show: 'replace', view: dailyView(t, standing) };
    }),

  submit: ({ context, actor, t }, id, typed) =>
    replyTo(answerDaily(context, actor, id, typed), (standing) => ({ show: 'replace', view: dailyView(t, standing) })),

  share: ({ context, actor, t }, { gameId }) =>
    replyTo(shareDaily(context, actor, gameId), (shared) => ({ show: 'public', view: shareView(t, shared) })),
};
