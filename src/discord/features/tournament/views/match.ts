import type { Translator } from '../../../../locales/translator.ts';
import type { DuelRecord } from '../../../../services/records.ts';
import { customId } from '../../../core/custom-id.ts';
import { linkTo } from '../../../core/views/buttons.ts';
import { type Button, nudge, type View } from '../../../core/views/view.ts';

/** Stands in a match's result and review, where any other duel offers Rematch. */
export function bracketButton(t: Translator, tournamentId: string): Button {
  return {
    label: t('tournament.bracket'),
    emoji: '🏟️',
    style: 'primary',
    id: customId('tournament', 'bracket', tournamentId),
  };
}

/** For the player who was ready first, and may have looked away. */
export function matchBegunView(t: Translator, duel: DuelRecord, userId: string): View {
  const text = t('tournament.begun', { player: `<@${userId}>` });
  return nudge(userId, text, linkTo(t, duel));
}
