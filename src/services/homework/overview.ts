import { solutionsWait } from '../../game/homework/homework.ts';
import { countHomework, findHomework, findLatestHomework } from '../../store/homework/homework.ts';
import { findProgress, type ProgressRecord } from '../../store/homework/progress.ts';
import type { AnswerRecord } from '../../store/questions/answers.ts';
import { findGameAnswers } from '../../store/report/answers.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context } from '../context.ts';
import type { Refusal } from '../refusal.ts';
import { cardOf, type HomeworkCard } from './card.ts';

export const HOMEWORK_ON_A_PAGE = 5;

export interface HomeworkPage {
  forTeacher: boolean;
  /** Newest first. `progress` is the viewer's own. */
  entries: (HomeworkCard & { progress: ProgressRecord | null })[];
  /** From 0. */
  page: number;
  pages: number;
}

/** All the server's homework for a teacher. For anyone else, what is open to them. */
export function listHomework(
  context: Context,
  actor: Actor,
  { isTeacher, roleIds }: { isTeacher: boolean; roleIds: readonly string[] },
  wantedPage: number,
): Promise<HomeworkPage> {
  return context.store.run(async (unit) => {
    const { id: characterId } = await loadCharacter(unit, actor);
    const filter = { guildId: actor.guildId, openTo: isTeacher ? undefined : { characterId, roleIds } };
    const pages = Math.max(1, Math.ceil((await countHomework(unit, filter)) / HOMEWORK_ON_A_PAGE));
    const page = Math.min(wantedPage, pages - 1);
    const entries: HomeworkPage['entries'] = [];
    const slice = { skip: page * HOMEWORK_ON_A_PAGE, take: HOMEWORK_ON_A_PAGE };
    for (const homework of await findLatestHomework(unit, filter, slice)) {
      const progress = await findProgress(unit, homework.id, characterId);
      entries.push({ ...(await cardOf(unit, homework, actor.at)), progress });
    }
    return { forTeacher: isTeacher, entries, page, pages };
  });
}

export type Mistake = Pick<AnswerRecord, 'question' | 'given'>;

/** The pupil's own misses, in the order given. It never holds a question that they have not answered. */
export function showMistakes(context: Context, actor: Actor, id: string): Promise<Mistake[] | Refusal> {
  return context.store.run<Mistake[] | Refusal>(async (unit) => {
    const homework = await findHomework(unit, actor.guildId, id);
    if (!homework) return { refused: 'homeworkGone' };
    if (solutionsWait(homework, actor.at))
      return { refused: 'homework', why: 'solutionsWait', allowedAt: homework.dueAt };
    const character = await loadCharacter(unit, actor);
    const answers = await findGameAnswers(unit, id, [character.id], homework.questions);
    const misses = answers.filter(({ correct }) => !correct);
    return misses.length > 0 ? misses : { refused: 'noMistakes' };
  });
}
