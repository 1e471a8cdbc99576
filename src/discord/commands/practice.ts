import { TOPICS, type Topic } from '../../game/questions/types.ts';
import { startPractice } from '../../services/practice.ts';
import { privately, type Reply } from '../reply.ts';
import type { Request } from '../request.ts';
import { practiceView } from '../views/practice.ts';
import { choice, defineCommand } from './define.ts';

export const practice = defineCommand({
  name: 'practice',
  description: 'Answer private questions at your own level, and heal',
  options: { topic: choice('What to practise; mixed if left out', TOPICS) },
  run: (request, { topic }) => openPractice(request, topic),
});

export async function openPractice({ context, actor }: Request, topic?: Topic): Promise<Reply> {
  return privately(practiceView(await startPractice(context, actor, topic)));
}
