import type { Translator } from '../../../locales/translator.ts';
import {
  answerHomework,
  type HomeworkSheet,
  isAsking,
  showQuestion,
  startHomework,
  takeHint,
} from '../../../services/homework/doing.ts';
import { showMistakes } from '../../../services/homework/overview.ts';
import { setClosed } from '../../../services/homework/setting.ts';
import { isRefusal } from '../../../services/refusal.ts';
import { type Control, type Controls, forEach } from '../../core/control.ts';
import { privately, type Reply, replyTo } from '../../core/reply.ts';
import { forTeachers, isTeacher } from '../../core/teachers.ts';
import { CHOICE_ACTIONS } from '../questions/views.ts';
import { showHomework } from './commands.ts';
import { mistakesView } from './views/mistakes.ts';
import { sheetForm, sheetView } from './views/sheet.ts';

function inPlace(t: Translator): (sheet: HomeworkSheet) => Reply {
  return (sheet) => ({ show: 'replace', view: sheetView(t, sheet) });
}

function responding(responseOf: (typed: string) => Parameters<typeof answerHomework>[3]): Control {
  return ({ context, actor, t }, id, typed) =>
    replyTo(answerHomework(context, actor, id, responseOf(typed)), inPlace(t));
}

function mistakes(show: 'private' | 'replace'): Control {
  return ({ context, actor, t }, { gameId, step: page }) =>
    replyTo(showMistakes(context, actor, gameId), (missed) => ({ show, view: mistakesView(t, gameId, missed, page) }));
}

function closing(closed: boolean): Control {
  return forTeachers((request, { gameId, step: page }) =>
    replyTo(setClosed(request.context, request.actor, gameId, closed), () => showHomework(request, 'replace', page)),
  );
}

const start: Control = async (request, { gameId }) => {
  const { context, actor, t, roleIds } = request;
  const sheet = await startHomework(context, actor, gameId, roleIds);
  if (!isRefusal(sheet)) return privately(sheetView(t, sheet));
  // A teacher who tries their own card must not be told to ask a teacher.
  const lacksRole = sheet.refused === 'homework' && sheet.why === 'forRole';
  return lacksRole && (await isTeacher(request)) ? { ...sheet, why: 'forPupils' } : sheet;
};

export const homeworkControls: Controls = {
  start,
  answer: ({ context, actor, t }, id) =>
    replyTo(showQuestion(context, actor, id), (sheet) =>
      isAsking(sheet) ? { show: 'form', form: sheetForm(t, sheet) } : inPlace(t)(sheet),
    ),
  submit: responding((typed) => typed),
  ...forEach(CHOICE_ACTIONS, (action) => responding(() => ({ place: CHOICE_ACTIONS.indexOf(action) }))),
  skip: responding(() => null),
  hint: ({ context, actor, t }, id) => replyTo(takeHint(context, actor, id), inPlace(t)),
  mistakes: mistakes('private'),
  turn: mistakes('replace'),
  page: (request, { step }) => showHomework(request, 'replace', step),
  close: closing(true),
  reopen: closing(false),
};
