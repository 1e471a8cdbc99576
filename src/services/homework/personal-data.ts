import { findPupilHomework } from '../../store/homework/progress.ts';
import type { Erasure, ExportField } from '../privacy/feature-data.ts';
import { refreshCard } from './card.ts';

export const homeworkField: ExportField<object[]> = {
  tables: ['HomeworkProgress'],
  async read({ context, character }) {
    const started = await context.store.run((unit) => findPupilHomework(unit, character.id));
    return started.map(({ homework: { id, source, questions, dueAt, closedAt }, progress }) => {
      const { answered, correct, late, xp, shownAt, finishedAt, open } = progress;
      // The question is still open, so its answer stays out.
      const openQuestion = open && { text: open.question.text, hinted: open.hinted };
      return { id, source, questions, dueAt, closedAt, answered, correct, late, xp, shownAt, finishedAt, openQuestion };
    });
  },
};

/** The pupil's progress goes with the character. The cards that counted them as finished must follow. */
export const homeworkErasure: Erasure = {
  async release(unit, { characterId }, now) {
    for (const { homework, progress } of await findPupilHomework(unit, characterId)) {
      if (progress.finishedAt !== null && homework.closedAt === null) await refreshCard(unit, homework, now, 'soon');
    }
    return [];
  },
};
