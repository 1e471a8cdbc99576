import { weekdayOf } from '../../../game/calendar.ts';
import { isoDate, suggestDueDays } from '../../../game/homework/due-date.ts';
import type { Translator } from '../../../locales/translator.ts';
import { localDate } from '../../../services/homework/setting.ts';
import { type Suggestion, suggested } from '../../core/define-command.ts';
import type { Request } from '../../core/request.ts';
import { dotted } from '../../core/views/text.ts';

const SUGGESTED = 14;
/** Room for a suggestion's whole label. */
const LONGEST_TYPED = 100;

export const dueOption: ReturnType<typeof suggested> = suggested(
  'command.homework.set.due',
  async (request, typed) => {
    const { context, actor, t } = request;
    const { today, zone } = await localDate(context, actor);
    return suggestDueDays(typed, today, dueLocales(request), SUGGESTED).map((day) =>
      dueSuggestion(t, day, today, zone),
    );
  },
  LONGEST_TYPED,
);

/** The option is described in the member's own language, and refused in the one that the server may have fixed. */
export function dueLocales({ actor, t }: Request): string[] {
  return [actor.locale, t.locale];
}

/** It names the zone, so that a teacher who has set none finds out before the class does. */
export function dueSuggestion(t: Translator, day: number, today: number, zone: string): Suggestion {
  const weekday = t('homework.weekday', { weekday: `${weekdayOf(day)}` });
  return {
    name: dotted(isoDate(day), t('homework.dueSuggestion', { weekday, days: day - today, zone })),
    value: isoDate(day),
  };
}
