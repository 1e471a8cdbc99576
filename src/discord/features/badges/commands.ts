import { showSheet } from '../../../services/character/characters.ts';
import { privately, type Reply } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { badgesView } from './views.ts';

export async function showBadges({ context, actor, t }: Request): Promise<Reply> {
  return privately(badgesView(t, await showSheet(context, actor)));
}
