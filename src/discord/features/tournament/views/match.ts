import type { Translator } from '../../../../locales/translator.ts';
import type { DuelRecord } from '../../../../services/records.ts';
import { customId } from '../../../core/custom-id.ts';
import { linkTo } from '../../../core/views/buttons.ts';
import { ACCENT, type Button, notice, type View } from '../../../core/views/view.ts';

/** Where a match has it, another duel offers a new fight. */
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
  return { ...notice(text, linkTo(t, duel)), accent: ACCENT.waiting, ping: userId };
}
