import { HOUR } from '../../game/time.ts';
import { findCharacter } from '../../store/character/characters.ts';
import { todayIn } from '../../store/guilds.ts';
import { raidEntryRemnantCodec, raidPrizeRemnantCodec } from '../../store/raid/codec.ts';
import { findRunningRaidEntries } from '../../store/raid/players.ts';
import { findPrizes, findReturnedMembers } from '../../store/raid/prizes.ts';
import type { RaidGame } from '../../store/raid/raids.ts';
import type { Unit } from '../../store/unit.ts';
import { type Limit, remnantsOf } from '../privacy/limit.ts';

/** Well over the longest raid. */
const ENTRY_KEPT_MS = 2 * HOUR;

/** A member who is erased and comes back to the same raid takes up their old row: the same sum, and one action a round. */
export const raidEntryLimit: Limit<{ entryId: string }> = {
  name: 'raidEntry',
  codec: raidEntryRemnantCodec,
  async leave(unit, character, now) {
    const entries = await findRunningRaidEntries(unit, character.id);
    return entries.map(({ id }) => ({ value: { entryId: id }, until: now + ENTRY_KEPT_MS }));
  },
};

export const raidTaper: Limit<{ raidId: string; day: number; prize: number }> = {
  name: 'raidPrize',
  codec: raidPrizeRemnantCodec,
  async leave(unit, { id, guildId }, now) {
    const { day, from, until } = await todayIn(unit, guildId, now);
    const prizes = await findPrizes(unit, guildId, [id], from);
    return prizes.map(({ raidId, prize }) => ({ value: { raidId, day, prize }, until }));
  },
};

/** What each of the raid's members has won today, by character, with the prizes of any that they have erased since. */
export async function prizesToday(
  unit: Unit,
  { id, guildId, players }: RaidGame,
  now: number,
): Promise<Map<string | null, number>> {
  const { day, from } = await todayIn(unit, guildId, now);
  const characterIds = players.flatMap(({ person }) => person?.characterId ?? []);
  const prizes = await findPrizes(unit, guildId, characterIds, from);
  for (const { userId } of await findReturnedMembers(unit, id, now)) {
    const character = await findCharacter(unit, guildId, userId);
    if (!character) continue;
    const left = (await remnantsOf(unit, character, raidTaper, now)).filter((remnant) => remnant.day === day);
    prizes.push(...left.map((remnant) => ({ ...remnant, characterId: character.id })));
  }
  const totals = new Map<string | null, number>();
  for (const { characterId, prize } of prizes) totals.set(characterId, (totals.get(characterId) ?? 0) + prize);
  return totals;
}
