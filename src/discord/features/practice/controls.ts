import type { Translator } from '../../../locales/translator.ts';
import {
  answerPractice,
  type Practice,
  showPractice,
  stopPractice,
  takeHint,
} from '../../../services/practice/practice.ts';
import { type Controls, forEach } from '../../core/control.ts';
import { type Reply, replyTo } from '../../core/reply.ts';
import { CHOICE_ACTIONS } from '../questions/views.ts';
import { settingsIn } from './again-id.ts';
import { openPractice } from './commands.ts';
import { summaryView } from './summary.ts';
import { practiceForm, practiceView } from './views.ts';

function inPlace(t: Translator): (practice: Practice) => Reply {
  return (practice) => ({ show: 'replace', view: practiceView(t, practice) });
}

export const practiceControls: Controls = {
  answer: ({ context, actor, t }, id) =>
    replyTo(showPractice(context, actor, id), (practice) =>
      practice.session.step === id.step
        ? { show: 'form', form: practiceForm(t, practice.session) }
        : inPlace(t)(practice),
    ),

  submit: ({ context, actor, t }, id, typed) => replyTo(answerPractice(context, actor, id, typed), inPlace(t)),

  ...forEach(
    CHOICE_ACTIONS,
    (action) =>
      ({ context, actor, t }, id) =>
        replyTo(answerPractice(context, actor, id, { place: CHOICE_ACTIONS.indexOf(action) }), inPlace(t)),
  ),

  hint: ({ context, actor, t }, id) => replyTo(takeHint(context, actor, id), inPlace(t)),

  skip: ({ context, actor, t }, id) => replyTo(answerPractice(context, actor, id, null), inPlace(t)),

  resume: ({ context, actor, t }, id) => replyTo(showPractice(context, actor, id), inPlace(t)),

  stop: ({ context, actor, t }, { gameId }) =>
    replyTo(stopPractice(context, actor, gameId), (summary) => ({ show: 'replace', view: summaryView(t, summary) })),

  again: (request, id) => openPractice(request, settingsIn(id)),
};
