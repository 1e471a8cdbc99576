import { weekdayOf } from '../../../game/calendar.ts';
import { isoDate, suggestDueDays } from '../../../game/homework/due-date.ts';
import type { Translator } from '../../../locales/translator.ts';
import { todayIn } from '../../../services/homework/setting.ts';
import { type Suggestion, suggested } from '../../core/define-command.ts';
import { dotted } from '../../core/views/text.ts';

const SUGGESTED = 14;
/** Room for a suggestion's whole label. */
const LONGEST_TYPED = 100;

export const dueOption: ReturnType<typeof suggested> = suggested(
  'command.homework.set.due',
  async ({ context, actor, t }, typed) => {
    const { today, zone } = await todayIn(context, actor);
    return suggestDueDays(typed, today, SUGGESTED).map((day) => dueSuggestion(t, day, today, zone));
  },
  LONGEST_TYPED,
);

/** It names the zone, so that a teacher who has set none finds out before the class does. */
export function dueSuggestion(t: Translator, day: number, today: number, zone: string): Suggestion {
  const weekday = t('homework.weekday', { weekday: `${weekdayOf(day)}` });
  return {
    name: dotted(isoDate(day), t('homework.dueSuggestion', { weekday, days: day - today, zone })),
    value: isoDate(day),
  };
}
