import { CHALLENGE_MS } from '../../../../game/duel/state.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { DuelRecord } from '../../../../services/records.ts';
import { customId } from '../../../core/custom-id.ts';
import { go } from '../../../core/views/buttons.ts';
import { lines, relativeTime } from '../../../core/views/text.ts';
import type { View } from '../../../core/views/view.ts';
import { ACCENT, notice } from '../../../core/views/view.ts';
import { bracketButton } from '../../tournament/views/match.ts';
import { boardView } from './board.ts';
import { duelKind, namesOf, pairLimitNote } from './fighters.ts';
import { resultView } from './result.ts';

/** A duel's public message, from challenge to result. */
export function duelView(t: Translator, duel: DuelRecord): View {
  const { state, status } = duel;
  if (state?.outcome) return resultView(t, duel, state, state.outcome);
  if (state && status === 'live') return boardView(t, duel, state);
  if (status === 'challenge') return challengeView(t, duel);

  if (duel.towerFloor !== null) return notice(t(state?.spire ? 'spire.stopped' : 'tower.stopped'), go(t, 'tower'));

  const neverBegan = status === 'declined' || status === 'withdrawn' || status === 'lapsed' || status === 'superseded';
  return notice(
    neverBegan ? t(`challenge.${status}`, { name: namesOf(t, duel)[0] }) : t('duel.stopped'),
    duel.tournamentId ? bracketButton(t, duel.tournamentId) : go(t, 'duel'),
  );
}

function challengeView(t: Translator, duel: DuelRecord): View {
  const { id, invitedUserId } = duel;
  const [name] = namesOf(t, duel);
  return {
    accent: ACCENT.waiting,
    ping: invitedUserId ?? undefined,
    parts: [
      lines(
        `### ${invitedUserId ? t('challenge.toMember', { name, opponent: `<@${invitedUserId}>` }) : t('challenge.toAnyone', { name })}`,
        `**${duelKind(t, duel)}**`,
        t(`mode.${duel.mode}.pitch`),
        pairLimitNote(t, duel),
        `-# ${t('challenge.lapses', { when: relativeTime(duel.createdAt + CHALLENGE_MS) })}`,
      ),
      [
        { label: t('challenge.accept'), emoji: '⚔️', style: 'success', id: customId('duel', 'accept', id) },
        { label: t('challenge.decline'), id: customId('duel', 'decline', id) },
      ],
    ],
  };
}
