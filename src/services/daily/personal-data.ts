import { openSum } from '../../game/daily/daily.ts';
import { findDaily } from '../../store/daily/dailies.ts';
import type { ExportField } from '../privacy/feature-data.ts';

export const dailyField: ExportField<object | null> = {
  tables: ['Daily'],
  async read({ context, character }) {
    const daily = await context.store.run((unit) => findDaily(unit, character.id));
    if (!daily) return null;
    // The sums still to come stay out, as do all the answers, of which history has those that were earned.
    const seen = daily.questions.slice(0, daily.marks.length + (openSum(daily) ? 1 : 0));
    return { ...daily, questions: seen.map(({ text }) => text) };
  },
};
