import { DAY } from '../../game/time.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { paidDuelCodec, taperCodec } from '../../store/duel/codec.ts';
import { findPaidDuels } from '../../store/duel/seats.ts';
import { todayIn } from '../../store/guilds.ts';
import type { Unit } from '../../store/unit.ts';
import { type Limit, remnantsOf } from '../privacy/limit.ts';

export const pairLimit: Limit<{ duelId: string }> = {
  name: 'paidDuel',
  codec: paidDuelCodec,
  async leave(unit, { id }, now) {
    const paid = await findPaidDuels(unit, id, now - DAY);
    return paid.map(({ duelId, endedAt }) => ({ value: { duelId }, until: endedAt + DAY }));
  },
};

export const computerTaper: Limit<Pick<CharacterRecord, 'computerDay' | 'computerDuels'>> = {
  name: 'computerDuels',
  codec: taperCodec,
  async leave(unit, { guildId, computerDay, computerDuels }, now) {
    const { day, until } = await todayIn(unit, guildId, now);
    if (computerDay !== day || computerDuels === 0) return [];
    return [{ value: { computerDay, computerDuels }, until }];
  },
  restore: (character, taper) => ({ ...character, ...taper }),
};

/** In the last 24 hours, with the duels of any character that either member has erased since. */
export async function countPaidDuels(
  unit: Unit,
  one: CharacterRecord,
  other: CharacterRecord,
  now: number,
): Promise<number> {
  const own = await paidDuelsOf(unit, one, now);
  return own.length === 0 ? 0 : (await paidDuelsOf(unit, other, now)).filter((id) => own.includes(id)).length;
}

async function paidDuelsOf(unit: Unit, character: CharacterRecord, now: number): Promise<string[]> {
  const kept = await findPaidDuels(unit, character.id, now - DAY);
  return [...kept, ...(await remnantsOf(unit, character, pairLimit, now))].map(({ duelId }) => duelId);
}
