import { afterDuel, afterRated, computerOpposition, withWounds } from '../../game/duel/career.ts';
import { type Opposition, rewardFor } from '../../game/duel/rewards.ts';
import { otherSeat } from '../../game/duel/rules.ts';
import type { Outcome, Seat } from '../../game/duel/types.ts';
import { type CharacterRecord, findCharacter, personOf, saveCharacter } from '../../store/character/characters.ts';
import type { SeatRecord } from '../../store/duel/record.ts';
import { findRatedOpponents } from '../../store/duel/seats.ts';
import { dayIn } from '../../store/guilds.ts';
import type { Unit } from '../../store/unit.ts';
import { countPaidDuels } from './limits.ts';
import type { LiveDuel } from './seats.ts';

/** Saves both characters, and returns the duel with each seat's result. */
export async function payOut(unit: Unit, duel: LiveDuel, outcome: Outcome, now: number): Promise<LiveDuel> {
  const characters: (CharacterRecord | null)[] = [];
  for (const { person } of duel.seats)
    characters.push(person && (await findCharacter(unit, duel.guildId, person.userId)));
  const [first, second] = characters;
  const paidDuelsOfPair = first && second ? await countPaidDuels(unit, first, second, now) : 0;
  const today = await dayIn(unit, duel.guildId, now);

  const pay = async (seat: Seat): Promise<SeatRecord> => {
    const before = characters[seat];
    if (!before) return duel.seats[seat];
    const opponent = characters[otherSeat(seat)];
    const against: Opposition = duel.computer
      ? computerOpposition(before, duel.computer, duel.towerFloor, today)
      : { kind: 'person', paidDuelsOfPair };
    const reward = rewardFor(duel.state, outcome, seat, against);

    let after = afterDuel(before, duel.state, against, reward, { now, today });
    const rates = duel.rated && reward.rates && !!opponent;
    if (rates) {
      // Earlier opponents only decide whether a player becomes ranked, so a ranked player's are not read.
      const earlier = before.ranked ? [] : await findRatedOpponents(unit, before.id);
      after = afterRated(after, opponent, reward.outcome, new Set([...earlier, opponent.id]).size, now);
    }
    await saveCharacter(unit, after);

    const ratings = { ratingBefore: rates ? before.rating : null, ratingAfter: rates ? after.rating : null };
    return {
      person: personOf(after),
      result: { outcome: reward.outcome, xp: reward.xp, rewardLimit: reward.limit, ...ratings },
    };
  };
  return { ...duel, seats: [await pay(0), await pay(1)] };
}

/** For a tower fight that ends with no result, which would otherwise be a way to heal. */
export async function keepWounds(
  unit: Unit,
  { guildId, seats: [{ person }], state }: LiveDuel,
  now: number,
): Promise<void> {
  const climber = person && (await findCharacter(unit, guildId, person.userId));
  if (climber) await saveCharacter(unit, withWounds(climber, state, now));
}
