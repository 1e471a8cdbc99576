import { FIRST_CLASS } from '../../../../game/duel/classes.ts';
import { MOVES } from '../../../../game/duel/moves.ts';
import type { Review } from '../../../../game/duel/review.ts';
import { isGivenUp } from '../../../../game/duel/rewards.ts';
import { otherSeat } from '../../../../game/duel/rules.ts';
import type { Seat } from '../../../../game/duel/types.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { ReviewedDuel } from '../../../../services/duel/review.ts';
import { lines } from '../../../core/views/text.ts';
import { ACCENT, type Button, type View } from '../../../core/views/view.ts';
import { bracketButton } from '../../tournament/views/match.ts';
import { climbAfter } from '../../tower/views.ts';
import { drawReview } from '../review-chart.ts';
import { duelKind, fighterName, hasClasses, type Names, namesOf, SEAT_EMOJI } from './fighters.ts';
import { classLabel } from './moves.ts';
import { fightOnButton } from './result.ts';

const MOMENTS_IN_TEXT = 6;

export function reviewView(t: Translator, reviewed: ReviewedDuel): View {
  const { duel, review } = reviewed;
  const names = namesOf(t, duel);
  const [first, second] = [fighterName(t, duel, 0), fighterName(t, duel, 1)];
  const classOf = (seat: Seat): string => classLabel(t, duel.state?.fighters[seat].classId ?? FIRST_CLASS);
  const course = courseOf(t, review);
  return {
    accent: ACCENT.result,
    parts: [
      lines(
        `### ${t('review.title')}`,
        t('review.sides', { first: `${SEAT_EMOJI[0]} ${names[0]}`, second: `${SEAT_EMOJI[1]} ${names[1]}` }),
        hasClasses(duel) && `-# ${t('review.sides', { first: classOf(0), second: classOf(1) })}`,
        `-# ${duelKind(t, duel)}`,
      ),
      {
        type: 'picture',
        name: 'review',
        alt: t('review.alt', { first, second, course: course.join('. ') }),
        fallback: lines(`**${t('review.course', { name: names[0] })}**`, ...course),
        draw: () =>
          drawReview(t, {
            names: [first, second],
            points: review.points,
            turningTurn: review.turningPoint?.turn ?? null,
          }),
      },
      givenUpText(t, reviewed, names),
      turningPointText(t, reviewed, names),
      [nextFight(t, reviewed)],
    ],
  };
}

function courseOf(t: Translator, { points }: Review): string[] {
  const stride = Math.ceil(points.length / MOMENTS_IN_TEXT);
  return points
    .filter((_, index) => index % stride === 0 || index === points.length - 1)
    .map(({ turn, health, chance }) => t('review.moment', { turn, own: health[0], other: health[1], chance }));
}

function nextFight(t: Translator, { duel, seat }: ReviewedDuel): Button | false {
  const { state } = duel;
  if (duel.tournamentId) return bracketButton(t, duel.tournamentId);
  if (seat === null || !state?.outcome || !(duel.computer || duel.seats[otherSeat(seat)].person)) return false;
  return fightOnButton(t, duel, climbAfter(t, duel, state, state.outcome));
}

function givenUpText(t: Translator, { duel, review: { points } }: ReviewedDuel, names: Names): string | false {
  const outcome = duel.state?.outcome;
  const [before, last] = points.slice(-2);
  if (!outcome || !isGivenUp(outcome) || !before || !last) return false;
  const [name, chance] = outcome.winner === 0 ? [names[1], 1 - before.chance] : [names[0], before.chance];
  return t(`review.${outcome.reason}`, { name, turn: last.turn, chance });
}

function turningPointText(
  t: Translator,
  { duel, review: { turningPoint }, seat: reader }: ReviewedDuel,
  names: Names,
): string | false {
  if (!turningPoint) {
    // Giving up is the choice that decided such a duel.
    if (duel.state?.outcome && isGivenUp(duel.state.outcome)) return false;
    return t(reader === null ? 'review.noTurningPoint' : 'review.noOwnMistake');
  }
  const { turn, seat, played, better, cost } = turningPoint;
  return lines(
    `**${t('review.turningPoint', { turn })}**`,
    t('review.mistake', {
      name: names[seat],
      move: `${MOVES[played].emoji} ${t(`move.${played}.name`)}`,
      points: Math.round(cost * 100),
    }),
    t('review.better', { move: `${MOVES[better].emoji} **${t(`move.${better}.name`)}**` }),
  );
}
