import type { Bout } from '../../../game/duel/bout.ts';
import { legalMoves, movesOf } from '../../../game/duel/rules.ts';
import { floorAt } from '../../../game/floors.ts';
import type { DuelRecord } from '../../../services/records.ts';
import { customId } from '../../custom-id.ts';
import { dotted, lines, relativeTime } from '../text.ts';
import { ACCENT, type Button, DIVIDER, type Part, type View } from '../view.ts';
import { duelKind, fighterPanel, type Names, namesOf } from './fighters.ts';
import { logText, sumText } from './log.ts';
import { MOVE_EMOJI, moveIn } from './moves.ts';

/** Three fit across a phone. */
const BUTTONS_IN_A_ROW = 3;
const OPENING_TURNS = 2;

export function boardView(duel: DuelRecord, bout: Bout): View {
  const names = namesOf(duel);
  const { toMove, turn, fighters } = bout.duel;
  const floor = duel.towerFloor === null ? null : floorAt(duel.towerFloor);
  const player = duel.seats[toMove].person;
  return {
    accent: ACCENT.seats[toMove],
    parts: [
      `-# ${dotted(duelKind(duel), `turn ${turn}`)}`,
      floor && turn <= OPENING_TURNS && `> *${floor.line}*\n-# ${floor.style}`,
      ...sceneParts(duel, bout, names),
      DIVIDER,
      lines(
        `▶️ **${names[toMove]}'s turn**`,
        `-# ${dotted(player && `<@${player.userId}>`, `ends ${relativeTime(bout.deadline)}`)}`,
        fighters[toMove].missedInARow > 0 && '⚠️ Missing this turn too forfeits the duel.',
      ),
      ...buttonRows(duel, bout),
    ],
  };
}

/** Both fighters and what has just happened, as the board and the result both show them. */
export function sceneParts(duel: DuelRecord, bout: Bout, names: Names): Part[] {
  const { fighters } = bout.duel;
  return [
    fighterPanel(duel, 0, fighters[0], names[0]),
    fighterPanel(duel, 1, fighters[1], names[1]),
    bout.log.length > 0 && DIVIDER,
    logText(bout, names),
    bout.lastSum && sumText(bout.lastSum, names),
  ];
}

function buttonRows({ id, mode }: DuelRecord, { duel }: Bout): Button[][] {
  const affordable = legalMoves(duel);
  const buttons: Button[] = movesOf(mode).map((move) => {
    const { name, cost, damage } = moveIn(mode, move);
    return {
      label: mode === 'classic' ? name : `${name} · ${cost}`,
      emoji: MOVE_EMOJI[move],
      style: damage ? 'primary' : 'success',
      id: customId('duel', move, id, duel.turn),
      disabled: !affordable.includes(move),
    };
  });
  buttons.push(
    { label: 'Moves', emoji: '📖', id: customId('moves', mode) },
    { label: 'Forfeit', emoji: '🏳️', id: customId('duel', 'forfeit', id) },
  );
  const rows = Math.ceil(buttons.length / BUTTONS_IN_A_ROW);
  return Array.from({ length: rows }, (_, row) => buttons.slice(row * BUTTONS_IN_A_ROW, (row + 1) * BUTTONS_IN_A_ROW));
}
