import { MOST_DAYS_AHEAD } from '../../../../game/homework/due-date.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { HomeworkRefusal } from '../../../../services/homework/refusal.ts';
import { customId } from '../../../core/custom-id.ts';
import { resumeButton } from '../../../core/views/buttons.ts';
import { relativeTime } from '../../../core/views/text.ts';
import { notice, type View } from '../../../core/views/view.ts';

export function homeworkRefusalView(t: Translator, refusal: HomeworkRefusal): View {
  switch (refusal.why) {
    case 'badDueDate':
      return notice(t(`homework.badDue.${refusal.fault}`, { days: MOST_DAYS_AHEAD }));
    case 'forRole':
    case 'forPupils':
      return notice(t(`homework.refused.${refusal.why}`, { role: `<@&${refusal.roleId}>` }));
    case 'movedOn':
      return notice(t('refusal.staleQuestion'), resumeButton(t, customId('homework', 'start', refusal.id)));
    default:
      return notice(t(`homework.refused.${refusal.why}`, { when: relativeTime(refusal.allowedAt) }));
  }
}
