import { HOMEWORK_QUESTIONS } from '../../../game/homework/homework.ts';
import { DIFFICULTIES } from '../../../game/questions/types.ts';
import { noteCardPosted } from '../../../services/homework/card.ts';
import { listHomework } from '../../../services/homework/overview.ts';
import { type HomeworkOrder, setHomework } from '../../../services/homework/setting.ts';
import { defineCommand, defineGroup, integer, required, role } from '../../core/define-command.ts';
import { canPing, ifGamesCanRun } from '../../core/permissions.ts';
import { type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { ifTeacher, isTeacher } from '../../core/teachers.ts';
import { notice } from '../../core/views/view.ts';
import { listOption } from '../lists/list-option.ts';
import { difficultyOption, topicOption } from '../questions/options.ts';
import { TABLE_RANGE } from '../questions/table-option.ts';
import { dueLocales, dueOption } from './due-option.ts';
import { cardView } from './views/card.ts';
import { overviewView } from './views/overview.ts';

export const homework = defineGroup('homework', 'command.homework', [
  defineCommand({
    name: 'set',
    description: 'command.homework.set',
    options: {
      questions: required(integer('command.homework.set.questions', HOMEWORK_QUESTIONS)),
      due: required(dueOption),
      topic: topicOption('command.homework.set.topic'),
      table: integer('command.homework.set.table', TABLE_RANGE),
      list: listOption('command.homework.set.list'),
      difficulty: difficultyOption('command.homework.set.difficulty', DIFFICULTIES),
      role: role('command.homework.set.role'),
    },
    run: (request, { role, ...order }) =>
      ifTeacher(request, () =>
        ifGamesCanRun(request, () =>
          postHomework(request, { ...order, dueLocales: dueLocales(request), roleId: role?.id ?? null }),
        ),
      ),
  }),
  defineCommand({
    name: 'show',
    description: 'command.homework.show',
    run: (request) => showHomework(request, 'private'),
  }),
]);

function postHomework(request: Request, order: HomeworkOrder): Promise<Reply> {
  const { context, actor, t } = request;
  return replyTo(setHomework(context, actor, order), (card) => ({
    show: 'lasting',
    view: cardView(t, card),
    onPosted: (messageId) => noteCardPosted(context, card.homework, messageId),
    note: order.roleId && !canPing(request, order.roleId) ? notice(t('notice.cannotPing')) : undefined,
  }));
}

export async function showHomework(request: Request, show: 'private' | 'replace', page = 0): Promise<Reply> {
  const { context, actor, t, roleIds } = request;
  const viewer = { isTeacher: await isTeacher(request), roleIds };
  return { show, view: overviewView(t, await listHomework(context, actor, viewer, page)) };
}
