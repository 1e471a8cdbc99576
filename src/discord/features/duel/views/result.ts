import { canLevelUp } from '../../../../game/character/progression.ts';
import { TURN_LIMIT } from '../../../../game/duel/moves.ts';
import { PAIR_DUELS_A_DAY } from '../../../../game/duel/rewards.ts';
import { otherSeat } from '../../../../game/duel/rules.ts';
import type { DuelState } from '../../../../game/duel/state.ts';
import type { Outcome } from '../../../../game/duel/types.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { DuelRecord, SeatResult } from '../../../../services/records.ts';
import { customId } from '../../../core/custom-id.ts';
import { levelUpButton } from '../../../core/views/buttons.ts';
import { dotted, lines, signed } from '../../../core/views/text.ts';
import { ACCENT, type Button, DIVIDER, type View } from '../../../core/views/view.ts';
import { badgeNews } from '../../badges/views.ts';
import { bracketButton } from '../../tournament/views/match.ts';
import { type Climb, climbAfter } from '../../tower/views.ts';
import { duelKind, fighterPanel, type Names, namesOf, shortNamesOf } from './fighters.ts';
import { logParts } from './log.ts';

export function resultView(t: Translator, duel: DuelRecord, state: DuelState, outcome: Outcome): View {
  const names = namesOf(t, duel);
  const limit = duel.seats.find(({ result }) => result?.rewardLimit)?.result?.rewardLimit;
  const panels = ([0, 1] as const).map((seat) => {
    const { result } = duel.seats[seat];
    const reward = rewardText(t, result);
    return lines(
      fighterPanel(t, duel, seat, state.fighters[seat], names[seat]),
      reward && `🎁 ${reward}`,
      badgeNews(t, result?.badges),
    );
  });
  const climb = climbAfter(t, duel, state, outcome);
  const notes = lines(
    climb?.news,
    climb?.obstacle,
    duel.seats.some(({ result }) => drawCostRating(result)) && `-# ${t('result.drawCostRating')}`,
    limit && `-# ${t(`result.limit.${limit}`, { duels: PAIR_DUELS_A_DAY })}`,
  );
  return {
    accent: ACCENT.result,
    parts: [
      lines(
        headline(t, outcome, names),
        `-# ${dotted(duelKind(t, duel), t(`result.by.${outcome.reason}`, { turns: TURN_LIMIT }))}`,
      ),
      ...panels,
      DIVIDER,
      ...logParts(t, duel, state, shortNamesOf(t, duel, names)),
      notes !== '' && DIVIDER,
      notes,
      nextSteps(t, duel, climb),
    ],
  };
}

function headline(t: Translator, { winner }: Outcome, names: Names): string {
  if (winner === null) return `## ${t('result.draw')}`;
  return lines(
    `## ${t('result.winner', { name: names[winner] })}`,
    `**${t('result.loser', { name: names[otherSeat(winner)] })}**`,
  );
}

function drawCostRating(result: SeatResult | null): boolean {
  return result?.outcome === 'draw' && Math.round(result.ratingAfter ?? 0) < Math.round(result.ratingBefore ?? 0);
}

export function rewardText(t: Translator, result: SeatResult | null): string {
  if (!result) return '';
  const { xp, ratingBefore, ratingAfter } = result;
  const rating = Math.round(ratingAfter ?? 0);
  return dotted(
    xp > 0 && t('amount.xpGained', { xp }),
    ratingBefore !== null && t('result.rating', { rating, change: signed(t, rating - Math.round(ratingBefore)) }),
  );
}

function nextSteps(t: Translator, duel: DuelRecord, climb: Climb | null): (Button | false)[] {
  const { id } = duel;
  return [
    duel.tournamentId ? bracketButton(t, duel.tournamentId) : fightOnButton(t, duel, climb),
    climb?.aside ?? false,
    reviewButton(t, id),
    duel.seats.some(({ person }) => person && canLevelUp(person)) && levelUpButton(t, { gameId: id, step: 0 }),
  ];
}

/** The same duel again, or the floor above a cleared one. */
export function fightOnButton(t: Translator, { id }: DuelRecord, climb: Climb | null): Button {
  if (climb?.fightOn) return climb.fightOn;
  return {
    label: t('result.rematch'),
    emoji: '🔁',
    style: climb?.obstacle ? 'secondary' : 'primary',
    id: customId('duel', 'rematch', id),
  };
}

export function reviewButton(t: Translator, duelId: string): Button {
  return { label: t('result.review'), emoji: '📈', id: customId('duel', 'review', duelId) };
}
