import { chooseMove, computerPower } from '../../game/duel/computer/choose.ts';
import { positionOf } from '../../game/duel/rules.ts';
import { Random } from '../../game/random.ts';
import { styleOf } from '../../game/tower/any-foe.ts';
import { findDuel, wantDuel } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { Context } from '../context.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { commitAction } from './commit.ts';
import { awaitsComputer, COMPUTER_SEAT, isLive } from './seats.ts';

/**
 * Plays until it is the member's turn again. The search runs outside the store's queue, on a seed of its own so that
 * it cannot foresee the duel's rolls.
 */
export async function letComputerPlay(context: Context, start: DuelRecord): Promise<DuelRecord> {
  let duel = start;
  while (isLive(duel) && duel.computer && awaitsComputer(duel)) {
    const { id, state, computer: difficulty } = duel;
    const random = new Random(context.newSeed());
    const mind = { difficulty, style: styleOf(state.foe) };
    const move = chooseMove(positionOf(state), mind, random);
    const power = duel.mode === 'sums' ? computerPower(difficulty, random) : 'full';

    const next = await context.store.run(async (unit) => {
      const current = await findDuel(unit, id);
      if (!current || !isLive(current) || current.state.turn !== state.turn) return current;
      return commitAction(unit, current, { type: 'move', seat: COMPUTER_SEAT, move, power }, context.clock.now());
    }, wantDuel(id));
    if (!next) break;
    duel = next;
  }
  return duel;
}

export async function withComputerReply(context: Context, result: DuelRecord | Refusal): Promise<DuelRecord | Refusal> {
  return isRefusal(result) ? result : letComputerPlay(context, result);
}
