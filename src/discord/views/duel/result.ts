import type { Bout } from '../../../game/duel/bout.ts';
import { TURN_LIMIT } from '../../../game/duel/moves.ts';
import { PAIR_DUELS_A_DAY, type RewardLimit } from '../../../game/duel/rewards.ts';
import { otherSeat } from '../../../game/duel/rules.ts';
import type { Outcome } from '../../../game/duel/types.ts';
import { canLevelUp } from '../../../game/progression.ts';
import { FLOORS, floorAt } from '../../../game/tower.ts';
import type { DuelRecord, SeatResult } from '../../../services/records.ts';
import { customId } from '../../custom-id.ts';
import { GO, levelUpButton } from '../buttons.ts';
import { dotted, lines, signed } from '../text.ts';
import { ACCENT, type Button, DIVIDER, type View } from '../view.ts';
import { duelKind, fighterPanel, type Names, namesOf } from './fighters.ts';
import { logParts } from './log.ts';

const HOW_IT_ENDED: Record<Outcome['reason'], string> = {
  knockout: 'by knockout',
  turnLimit: `judged on health after ${TURN_LIMIT} turns`,
  forfeit: 'by forfeit',
  timeout: 'after two missed turns',
};

const LIMITS: Record<RewardLimit, string> = {
  classic: 'Classic duels are just for fun: no XP and no rating.',
  pairLimit: `Only a pair's first ${PAIR_DUELS_A_DAY} duels in 24 hours give XP or rating.`,
  givenUpEarly: 'Given up before both had moved twice, so the winner gains nothing.',
  tapered: 'The computer gives less XP with each duel today. It is back to full tomorrow.',
};

export function resultView(duel: DuelRecord, bout: Bout, outcome: Outcome): View {
  const names = namesOf(duel);
  const limit = duel.seats.find(({ result }) => result?.rewardLimit)?.result?.rewardLimit;
  const panels = ([0, 1] as const).map((seat) => {
    const reward = rewardText(duel.seats[seat].result);
    return lines(fighterPanel(duel, seat, bout.duel.fighters[seat], names[seat]), reward && `🎁 ${reward}`);
  });
  const notes = lines(towerText(duel, outcome), limit && `-# ${LIMITS[limit]}`);
  return {
    accent: ACCENT.result,
    parts: [
      lines(headline(outcome, names), `-# ${dotted(duelKind(duel), HOW_IT_ENDED[outcome.reason])}`),
      ...panels,
      ...logParts(duel, bout, names),
      notes !== '' && DIVIDER,
      notes,
      nextSteps(duel, outcome),
    ],
  };
}

function headline({ winner }: Outcome, names: Names): string {
  if (winner === null) return '## 🤝 A draw!';
  return `## 🏆 ${names[winner]} wins!\n**${names[otherSeat(winner)]} loses!**`;
}

export function rewardText(result: SeatResult | null): string {
  if (!result) return '';
  const { xp, ratingBefore, ratingAfter } = result;
  const rating = Math.round(ratingAfter ?? 0);
  return dotted(
    xp > 0 && `+${xp} XP`,
    ratingBefore !== null && `rating ${rating} (${signed(rating - Math.round(ratingBefore))})`,
  );
}

function towerText({ towerFloor }: DuelRecord, { winner }: Outcome): string | null {
  if (towerFloor === null) return null;
  if (winner !== 0) return `You keep your place on floor ${towerFloor}, and your wounds. Right answers heal them.`;
  if (towerFloor === FLOORS.length) return '👑 **The tower is yours.** Nobody is left above you.';
  const next = floorAt(towerFloor + 1);
  return `🗼 **Floor ${towerFloor} cleared!**\nAbove waits ${next.emoji} **${next.name}**.\n-# Your wounds come with you. Right answers heal them.`;
}

function nextSteps(duel: DuelRecord, { winner }: Outcome): (Button | false)[] {
  const { id, towerFloor } = duel;
  const climbed = towerFloor !== null && towerFloor < FLOORS.length && winner === 0;
  return [
    {
      ...(climbed ? { label: 'Next floor', emoji: '🗼' } : { label: 'Rematch', emoji: '🔁' }),
      style: 'primary',
      id: customId('duel', 'rematch', id),
    },
    towerFloor !== null && GO.practice,
    reviewButton(id),
    duel.seats.some(({ person }) => person && canLevelUp(person)) && levelUpButton({ gameId: id, step: 0 }),
  ];
}

export function reviewButton(duelId: string): Button {
  return { label: 'Review', emoji: '📈', id: customId('duel', 'review', duelId) };
}
