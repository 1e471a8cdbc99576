import { STRANDED_MS } from '../../../../game/duel/clock.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { DuelRecord } from '../../../../services/records.ts';
import { linkTo } from '../../../core/views/buttons.ts';
import { lines, relativeTime } from '../../../core/views/text.ts';
import { ACCENT, notice, nudge, type View } from '../../../core/views/view.ts';
import { resumeDuelButton } from './prompts.ts';

/** Stands in for the board of a duel that has lost its channel. */
export function strandedView(t: Translator, duel: DuelRecord, strandedAt: number): View {
  const userIds = duel.seats.flatMap(({ person }) => person?.userId ?? []);
  const players = t.list(userIds.map((userId) => `<@${userId}>`));
  return {
    accent: ACCENT.waiting,
    ping: userIds,
    parts: [
      lines(
        t('stranded.paused', { players }),
        `-# ${t('stranded.until', { when: relativeTime(strandedAt + STRANDED_MS) })}`,
      ),
      [resumeDuelButton(t, duel)],
    ],
  };
}

export function notHereView(t: Translator): View {
  return notice(t('stranded.notHere'));
}

/** For the player who is not to move. The other gets the usual reminder. */
export function carriedOnView(t: Translator, duel: DuelRecord, userId: string): View {
  const text = t('stranded.carriedOn', { player: `<@${userId}>` });
  return nudge(userId, text, linkTo(t, duel));
}
