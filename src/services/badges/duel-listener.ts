import { award, type Deed } from '../../game/badges/award.ts';
import { duelDeeds } from '../../game/badges/deeds.ts';
import type { Seat } from '../../game/duel/types.ts';
import { findCharacter, saveCharacter } from '../../store/character/characters.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { Unit } from '../../store/unit.ts';

/** The loser too may have earned some, with the sums of a `sums` duel. */
export async function awardDuelBadges(unit: Unit, ended: DuelRecord): Promise<DuelRecord> {
  let duel = ended;
  for (const seat of [0, 1] as const) {
    const won = duel.seats[seat].result?.outcome === 'win';
    duel = await awardAtSeat(unit, duel, seat, won && duel.state ? duelDeeds(duel.state, seat, duel) : []);
  }
  return duel;
}

/** Saves the seat's new badges, and returns the duel with them in its result. */
async function awardAtSeat(unit: Unit, duel: DuelRecord, seat: Seat, deeds: Deed[]): Promise<DuelRecord> {
  const { person, result } = duel.seats[seat];
  const before = person && result && (await findCharacter(unit, duel.guildId, person.userId));
  if (!before) return duel;
  const { character, earned } = award(before, deeds);
  if (earned.length === 0) return duel;
  await saveCharacter(unit, character);
  const seats: DuelRecord['seats'] = [...duel.seats];
  seats[seat] = { person, result: { ...result, badges: [...(result.badges ?? []), ...earned] } };
  return { ...duel, seats };
}
