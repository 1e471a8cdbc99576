import { MOVES } from '../../../../game/duel/moves.ts';
import type { DuelState, OpenSum } from '../../../../game/duel/state.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { DuelTerms } from '../../../../services/duel/challenges.ts';
import type { DuelRecord } from '../../../../services/records.ts';
import { customId } from '../../../core/custom-id.ts';
import { answerButton, go, linkTo, resumeButton } from '../../../core/views/buttons.ts';
import { dotted, lines, relativeTime } from '../../../core/views/text.ts';
import type { Button, Form, View } from '../../../core/views/view.ts';
import { ACCENT, notice, nudge } from '../../../core/views/view.ts';
import { answerForm, questionText } from '../../questions/views.ts';
import { duelKind, shortNamesOf } from './fighters.ts';
import { sumText } from './log.ts';
import { moveName } from './moves.ts';

export function sumForm(t: Translator, duel: DuelRecord, state: DuelState, sum: OpenSum, now: number): Form {
  const title = t('sum.formTitle', { move: moveName(t, duel.mode, sum.move) });
  const step = { gameId: duel.id, step: state.turn };
  return answerForm(t, 'duel', step, { title, question: sum.question, note: sumClock(t, state, sum, now) });
}

/** The question as a message, for someone playing by commands. */
export function sumView(t: Translator, duel: DuelRecord, state: DuelState, sum: OpenSum, now: number): View {
  const title = `${MOVES[sum.move].emoji} ${t('sum.title', { move: moveName(t, duel.mode, sum.move) })}`;
  return {
    accent: ACCENT.question,
    parts: [
      lines(title, questionText(t, sum.question), sumClock(t, state, sum, now)),
      [answerButton(t, 'duel', { gameId: duel.id, step: state.turn })],
    ],
  };
}

function sumClock(t: Translator, state: DuelState, sum: OpenSum, now: number): string {
  const [when, bonusEnd] = [relativeTime(state.deadline), sum.askedAt + sum.bonusMs];
  if (sum.bonusMs === 0) return `-# ${t('sum.clockPlacing', { when })}`;
  const text =
    now <= bonusEnd ? t('sum.clock', { when, bonus: relativeTime(bonusEnd) }) : t('sum.clockNoBonus', { when });
  return `-# ${text}`;
}

/** For someone whose duel stands in the way of something else. */
export function seatTakenView(t: Translator, duel: DuelRecord, reason: string): View {
  return notice(
    lines(reason, `-# ${dotted(duelKind(t, duel), duel.state && t('board.turn', { turn: duel.state.turn }))}`),
    resumeDuelButton(t, duel),
    { label: t('board.forfeit'), id: customId('duel', 'forfeit', duel.id) },
  );
}

/** Names the options of `/duel` that do not apply to the duel asked for, if there are any. */
export function droppedTermsView(
  t: Translator,
  { opponent, mode = 'tactics', difficulty, rated }: DuelTerms,
): View | undefined {
  const isSolo = opponent.kind === 'computer';
  const text = lines(
    rated && (isSolo || mode !== 'tactics') && t('duel.ratedDropped'),
    difficulty && !isSolo && t('duel.difficultyDropped'),
  );
  return text ? notice(text) : undefined;
}

export function confirmForfeitView(t: Translator, duel: DuelRecord): View {
  return notice(
    t(duel.state?.spire ? 'spire.forfeit' : duel.rated ? 'forfeit.askRated' : 'forfeit.ask'),
    { label: t('button.confirm'), style: 'danger', id: customId('duel', 'confirm', duel.id) },
    { label: t('forfeit.stay'), id: customId('duel', 'stay', duel.id) },
  );
}

export function resumeDuelButton(t: Translator, duel: DuelRecord): Button {
  return resumeButton(t, customId('duel', 'resume', duel.id));
}

export function forfeitedView(t: Translator): View {
  return notice(t('forfeit.done'), go(t, 'practice'), go(t, 'stats'));
}

export function stillFightingView(t: Translator): View {
  return notice(t('forfeit.stayed'));
}

/** It repeats the latest sum's verdict, which its player cannot see from here. */
export function elsewhereView(t: Translator, duel: DuelRecord): View {
  const channel = `<#${duel.channelId}>`;
  const lastSum = duel.state?.lastSum;
  const where = t(duel.computer ? 'board.staysWhereAllowed' : 'board.staysForOpponent', { channel });
  return notice(lines(lastSum && sumText(t, lastSum, shortNamesOf(t, duel)), where), linkTo(t, duel));
}

export function reminderView(t: Translator, duel: DuelRecord, userId: string): View {
  const text = t('board.reminder', { player: `<@${userId}>`, when: relativeTime(duel.state?.deadline ?? 0) });
  return nudge(userId, text, linkTo(t, duel));
}
