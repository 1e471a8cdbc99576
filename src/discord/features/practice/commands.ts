import { ANSWER_MODES, type PracticeSettings } from '../../../game/practice/session.ts';
import { DIFFICULTIES, TOPICS } from '../../../game/questions/types.ts';
import { startPractice } from '../../../services/practice/practice.ts';
import { choice, defineCommand, integer } from '../../core/define-command.ts';
import { privately, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { isTeacher } from '../../core/teachers.ts';
import { listOption } from '../lists/list-option.ts';
import { TABLE_RANGE } from '../questions/table-option.ts';
import { practiceView } from './views.ts';

export const practice = defineCommand({
  name: 'practice',
  description: 'command.practice',
  options: {
    topic: choice('command.practice.topic', TOPICS),
    difficulty: choice('command.practice.difficulty', DIFFICULTIES),
    table: integer('command.practice.table', TABLE_RANGE),
    answers: choice('command.practice.answers', ANSWER_MODES),
    list: listOption('command.practice.list'),
  },
  run: (request, settings) => openPractice(request, settings),
});

export async function openPractice(request: Request, settings: Partial<PracticeSettings> = {}): Promise<Reply> {
  const { context, actor, t } = request;
  const byTeacher = settings.list !== undefined && (await isTeacher(request));
  return replyTo(startPractice(context, actor, settings, byTeacher), (opened) => privately(practiceView(t, opened)));
}
