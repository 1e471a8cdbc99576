import { legalMoves, otherSeat } from '../../../../game/duel/rules.ts';
import type { DuelState } from '../../../../game/duel/state.ts';
import { moveIn } from '../../../../game/duel/turn.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { DuelRecord } from '../../../../services/records.ts';
import { customId } from '../../../core/custom-id.ts';
import { dotted, lines, relativeTime } from '../../../core/views/text.ts';
import { ACCENT, type Button, DIVIDER, type View } from '../../../core/views/view.ts';
import { relicsButton, runOpening } from '../../spire/fight-views.ts';
import { duelKind, fighterPanel, namesOf, pairLimitNote, shortNamesOf } from './fighters.ts';
import { logParts } from './log.ts';
import { moveName, movesId } from './moves.ts';

/** A phone wraps a row two moves to a line, so an even number leaves none on a line of its own. */
const USUAL_ROW = 4;
/** Discord's limit. */
const LONGEST_ROW = 5;
const OPENING_TURNS = 2;

export function boardView(t: Translator, duel: DuelRecord, state: DuelState): View {
  const names = namesOf(t, duel);
  const shortNames = shortNamesOf(t, duel, names);
  const { toMove, turn, fighters, foe } = state;
  const opening = turn <= OPENING_TURNS;
  const player = duel.seats[toMove].person;
  return {
    accent: ACCENT.seats[toMove],
    parts: [
      lines(`-# ${dotted(duelKind(t, duel), t('board.turn', { turn }))}`, opening && pairLimitNote(t, duel)),
      foe && opening && `> *${t(`foe.${foe}.line`)}*\n-# ${t(`foe.${foe}.style`)}`,
      opening && state.spire !== undefined && runOpening(t, state.spire, state),
      ...logParts(t, duel, state, shortNames),
      DIVIDER,
      lines(
        t('board.toMove', { name: shortNames[toMove] }),
        `-# ${dotted(player && `<@${player.userId}>`, t(duel.computer && !state.sum ? 'board.waits' : 'board.ends', { when: relativeTime(state.deadline) }))}`,
        opening && duel.mode !== 'classic' && !state.spire && `-# ${t('board.costHint')}`,
        state.sum && `-# ${t('board.workingOut', { move: moveName(t, duel.mode, state.sum.move) })}`,
        !duel.computer && fighters[toMove].missedInARow > 0 && t('board.lastChance'),
      ),
      // Last, so that a small phone shows both healths with the buttons, however long the log is.
      fighterPanel(t, duel, 0, fighters[0], names[0]),
      fighterPanel(t, duel, 1, fighters[1], names[1]),
      ...buttonRows(t, duel, state),
    ],
  };
}

function buttonRows(t: Translator, { id, mode }: DuelRecord, duel: DuelState): Button[][] {
  const affordable = legalMoves(duel);
  const [mover, waiting] = [duel.fighters[duel.toMove], duel.fighters[otherSeat(duel.toMove)]];
  const buttons: Button[] = mover.moves.map((move) => {
    const { emoji, cost, damage } = moveIn(mode, move);
    return {
      label: dotted(moveName(t, mode, move), mode !== 'classic' && t.number(cost)),
      // With an emoji as well as a cost, a small phone would fit only one move to a line.
      emoji: mode === 'classic' ? emoji : undefined,
      style: damage ? 'primary' : 'success',
      id: customId('duel', move, id, duel.turn),
      disabled: !affordable.includes(move),
    };
  });
  buttons.push(
    { label: t('board.moves'), id: movesId(mode, mover.classId, waiting.classId) },
    ...(duel.spire ? [relicsButton(t, id)] : []),
    { label: t('board.forfeit'), id: customId('duel', 'forfeit', id) },
  );
  return inRows(buttons);
}

function inRows(buttons: Button[]): Button[][] {
  return buttons.length <= LONGEST_ROW ? [buttons] : [buttons.slice(0, USUAL_ROW), ...inRows(buttons.slice(USUAL_ROW))];
}
