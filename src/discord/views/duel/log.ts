import type { Bout, SumResult } from '../../../game/duel/bout.ts';
import { MOVES } from '../../../game/duel/moves.ts';
import { otherSeat } from '../../../game/duel/rules.ts';
import type { DuelEvent, Mode, Power } from '../../../game/duel/types.ts';
import { RIGHT, WRONG, workedSolution } from '../question.ts';
import { fitting, lines, seconds } from '../text.ts';
import { EFFECT_EMOJI, type Names } from './fighters.ts';
import { MOVE_EMOJI } from './moves.ts';

const LOG_BUDGET = 1800;
/** Against the computer a press brings two turns, and both are news. */
const TURNS_AT_FULL_SIZE = 2;

const POWER_NOTE: Record<Power, string | false> = { fast: 'quick bonus', full: false, fizzled: 'fizzled' };
const STARTED = { poison: 'is poisoned', paralysis: 'is paralysed', sleep: 'fell asleep' };
const TURN_LOST = {
  sleep: [EFFECT_EMOJI.sleep, 'slept through the turn'],
  paralysis: [EFFECT_EMOJI.paralysis, 'was paralysed and lost the attack'],
  clock: ['⌛', 'ran out of time'],
};

export function logText({ log, duel }: Bout, names: Names): string {
  const entries = log.flatMap((events, index) => {
    const size = index < log.length - TURNS_AT_FULL_SIZE ? '-# ' : '';
    return events.flatMap((event) => {
      const line = describeEvent(event, events, names, duel.mode);
      return line ? size + line : [];
    });
  });
  return fitting(entries.reverse(), LOG_BUDGET).reverse().join('\n');
}

export function sumText({ seat, verdict, question, elapsedMs }: SumResult, names: Names): string {
  const time = verdict === 'late' ? 'too late' : seconds(elapsedMs);
  return lines(`${verdict === 'right' ? RIGHT : WRONG} ${names[seat]} · ${time}`, workedSolution(question));
}

/** Null for what the panels or a neighbouring line already say. */
function describeEvent(event: DuelEvent, turn: DuelEvent[], names: Names, mode: Mode): string | null {
  const name = names[event.seat];
  switch (event.type) {
    case 'attacked': {
      const attack = `${MOVE_EMOJI[event.move]} ${name} attacked ${names[otherSeat(event.seat)]} for ${event.damage}`;
      if (mode === 'classic') return attack;
      const remarks = [
        POWER_NOTE[event.power],
        event.guarded && 'guarded',
        event.ignited && 'poison ignited',
        manaGained(turn),
      ];
      return `${attack} with ${MOVES[event.move].name}${aside(remarks)}`;
    }
    case 'healed':
      return `${MOVE_EMOJI.heal} ${name} healed ${event.amount}${aside([POWER_NOTE[event.power]])}`;
    case 'guarded': {
      const deed = event.power === 'fizzled' ? 'failed to raise a guard' : 'raised a guard';
      return `${MOVE_EMOJI.guard} ${name} ${deed}${aside([POWER_NOTE[event.power], manaGained(turn)])}`;
    }
    case 'effectStarted':
      return event.effect === 'guard' ? null : `${EFFECT_EMOJI[event.effect]} ${name} ${STARTED[event.effect]}`;
    case 'effectEnded':
      if (event.cause === 'cured') return `✨ ${name} is cured of ${event.effect}`;
      return event.cause === 'broken' && !turn.some((other) => other.type === 'attacked' && other.guarded)
        ? `💥 ${name}'s guard was broken`
        : null;
    case 'effectResisted':
      return `💨 ${name} ${event.cause === 'guard' ? 'blocked' : 'shook off'} the ${event.effect}`;
    case 'poisonHurt':
      return `${EFFECT_EMOJI.poison} ${name} took ${event.damage} from poison`;
    case 'turnLost':
      return TURN_LOST[event.cause].join(` ${name} `);
    case 'forfeited':
      return `🏳️ ${name} forfeited`;
    case 'manaChanged':
      return null;
  }
}

function manaGained(turn: DuelEvent[]): string | false {
  const gain = turn.find((event) => event.type === 'manaChanged' && event.amount > 0);
  return gain?.type === 'manaChanged' && `+${gain.amount} mana`;
}

function aside(remarks: (string | false)[]): string {
  const said = remarks.filter(Boolean);
  return said.length > 0 ? ` (${said.join(', ')})` : '';
}
