import type { PracticeSettings } from '../../../game/practice/session.ts';
import { DIFFICULTIES } from '../../../game/questions/types.ts';
import { startPractice } from '../../../services/practice/practice.ts';
import { defineCommand, integer } from '../../core/define-command.ts';
import { privately, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { isTeacher } from '../../core/teachers.ts';
import { listOption } from '../lists/list-option.ts';
import { answersOption, difficultyOption, topicOption } from '../questions/options.ts';
import { TABLE_RANGE } from '../questions/table-option.ts';
import { practiceView } from './views.ts';

export const practice = defineCommand({
  name: 'practice',
  description: 'command.practice',
  options: {
    topic: topicOption('command.practice.topic'),
    difficulty: difficultyOption('command.practice.difficulty', DIFFICULTIES),
    table: integer('command.practice.table', TABLE_RANGE),
    answers: answersOption('command.practice.answers'),
    list: listOption('command.practice.list'),
  },
  run: (request, settings) => openPractice(request, settings),
});

export async function openPractice(request: Request, settings: Partial<PracticeSettings> = {}): Promise<Reply> {
  const { context, actor, t } = request;
  const byTeacher = settings.list !== undefined && (await isTeacher(request));
  return replyTo(startPractice(context, actor, settings, byTeacher), (opened) => privately(practiceView(t, opened)));
}
