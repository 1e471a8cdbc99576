import { keptTheTurn } from '../../../../game/duel/events.ts';
import type { MoveId } from '../../../../game/duel/moves.ts';
import { MOVES } from '../../../../game/duel/moves.ts';
import { otherSeat } from '../../../../game/duel/rules.ts';
import type { DuelState, SumResult } from '../../../../game/duel/state.ts';
import type { DuelEvent, Mode, Power, Seat } from '../../../../game/duel/types.ts';
import type { Translator } from '../../../../locales/translator.ts';
import { COMPUTER_SEAT } from '../../../../services/duel/seats.ts';
import type { DuelRecord } from '../../../../services/records.ts';
import { dotted, fitting, lines, seconds } from '../../../core/views/text.ts';
import type { Part } from '../../../core/views/view.ts';
import { briefSolution, slipText, valueText, verdictText } from '../../questions/views.ts';
import { consumedBy, describeCondition } from './conditions.ts';
import type { Names } from './fighters.ts';
import { moveName } from './moves.ts';

const NEWS_BUDGET = 1500;
/** In characters, so that a board with long names recalls less rather than growing taller. */
const RECALL_BUDGET = 190;

/** What has just happened, under the turns before it in small print. */
export function logParts(t: Translator, duel: DuelRecord, { log, lastSum }: DuelState, names: Names): Part[] {
  // A person's turn and the computer's replies to it arrive together, so all of them are news.
  const lastOwn = log.findLastIndex(([first]) => !duel.computer || first?.seat !== COMPUTER_SEAT);
  const firstNews = Math.max(0, lastOwn);
  const turns = log.map((events) =>
    events.map((event) => describeEvent(t, event, events, names, duel.mode)).filter((line) => line !== null),
  );
  const text = lines(
    ...latest(turns.slice(0, firstNews), RECALL_BUDGET).map((line) => `-# ${line}`),
    ...latest(turns.slice(firstNews), NEWS_BUDGET),
  );
  return [text, lastSum && sumText(t, lastSum, names)];
}

function latest(turns: string[][], budget: number): string[] {
  return fitting(turns.flat().reverse(), budget).reverse();
}

export function sumText(t: Translator, { seat, verdict, question, given, elapsedMs }: SumResult, names: Names): string {
  const time = verdict === 'late' ? t('log.tooLate') : seconds(t, elapsedMs);
  const text = lines(
    `-# ${dotted(t('log.sum', { name: names[seat] }), verdict === 'wrong' && given !== null && t('log.given', { given: valueText(t, question, given) }), time)}`,
    verdictText(t, verdict === 'right'),
    briefSolution(t, question),
    slipText(t, question, given),
  );
  return text.replace(/^/gm, '> ');
}

/** Null for what the panels or a neighbouring line already say. */
function describeEvent(t: Translator, event: DuelEvent, turn: DuelEvent[], names: Names, mode: Mode): string | null {
  const name = names[event.seat];
  const lead = (power: Power, move: MoveId): string => (power === 'full' ? MOVES[move].emoji : t(`log.${power}`));
  switch (event.type) {
    case 'attacked': {
      const attack = {
        name,
        foe: names[otherSeat(event.seat)],
        damage: event.damage,
        move: moveName(t, mode, event.move),
      };
      if (mode === 'classic') return `${lead(event.power, event.move)} ${t('log.attacked', attack)}`;
      const remarks = [
        event.guarded && t('log.hitGuard'),
        event.ignited && consumedBy(t, event.move),
        healthDrained(t, turn),
        manaStolen(t, turn, event.seat) || manaGained(t, turn),
        keptTheTurn(turn) && t('log.movesAgain'),
      ];
      return `${lead(event.power, event.move)} ${t('log.attackedWith', attack)}${aside(t, remarks)}`;
    }
    case 'missed':
      return `💨 ${t('log.missed', { name, move: moveName(t, mode, event.move) })}`;
    case 'healed':
      if (event.move && MOVES[event.move].drains) return null;
      return `${lead(event.power, event.move ?? 'heal')} ${t('log.healed', { name, amount: event.amount })}`;
    case 'guarded': {
      const deed = t(event.power === 'fizzled' ? 'log.failedToGuard' : 'log.guarded', { name });
      return `${lead(event.power, 'guard')} ${deed}${aside(t, [manaGained(t, turn)])}`;
    }
    case 'used': {
      const deed = t('log.used', { name, move: moveName(t, mode, event.move) });
      return `${lead(event.power, event.move)} ${deed}${aside(t, [manaGained(t, turn)])}`;
    }
    case 'forfeited':
      return t('log.forfeited', { name });
    case 'manaChanged':
      return null;
    default:
      return describeCondition(t, event, turn, name);
  }
}

function manaGained(t: Translator, turn: DuelEvent[]): string | false {
  const gain = turn.find((event) => event.type === 'manaChanged' && event.amount > 0 && !event.effect);
  return gain?.type === 'manaChanged' && t('log.manaGained', gain);
}

function manaStolen(t: Translator, turn: DuelEvent[], thief: Seat): string | false {
  const loss = turn.find((event) => event.type === 'manaChanged' && event.seat !== thief && !event.effect);
  return loss?.type === 'manaChanged' && t('log.stolen', { amount: -loss.amount });
}

function healthDrained(t: Translator, turn: DuelEvent[]): string | false {
  const gain = turn.find((event) => event.type === 'healed');
  return gain?.type === 'healed' && gain.amount > 0 && t('log.drained', gain);
}

function aside(t: Translator, remarks: (string | false)[]): string {
  const said = remarks.filter((remark) => remark !== false);
  return said.length > 0 ? ` (${t.list(said, 'unit')})` : '';
}
