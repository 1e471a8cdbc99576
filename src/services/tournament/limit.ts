import type { CharacterRecord } from '../../store/character/characters.ts';
import { todayIn } from '../../store/guilds.ts';
import { titleRemnantCodec } from '../../store/tournament/codec.ts';
import { countPrizesSince } from '../../store/tournament/entries.ts';
import type { Unit } from '../../store/unit.ts';
import { type Limit, remnantsOf } from '../privacy/limit.ts';

export const titleTaper: Limit<{ day: number; prizes: number }> = {
  name: 'titlePrizes',
  codec: titleRemnantCodec,
  async leave(unit, { id, guildId }, now) {
    const { day, from, until } = await todayIn(unit, guildId, now);
    const prizes = await countPrizesSince(unit, id, from);
    return prizes > 0 ? [{ value: { day, prizes }, until }] : [];
  },
};

/** The champion's prizes that the member has won today, with those of any character that they have erased since. */
export async function countPrizesToday(unit: Unit, character: CharacterRecord, now: number): Promise<number> {
  const { day, from } = await todayIn(unit, character.guildId, now);
  const left = (await remnantsOf(unit, character, titleTaper, now)).filter((remnant) => remnant.day === day);
  return left.reduce((sum, { prizes }) => sum + prizes, await countPrizesSince(unit, character.id, from));
}
