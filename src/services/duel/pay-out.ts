import { type Opposition, RANKED_AFTER, type Reward, rewardFor } from '../../game/duel/rewards.ts';
import { otherSeat } from '../../game/duel/rules.ts';
import type { Outcome, Seat } from '../../game/duel/types.ts';
import { type Rating, rate } from '../../game/rating.ts';
import { DAY, dayOf } from '../../game/time.ts';
import { type CharacterRecord, findCharacter, personOf, saveCharacter } from '../../store/characters.ts';
import type { SeatRecord } from '../../store/duels.ts';
import { countDuelsOfPair, findRatedOpponents } from '../../store/seats.ts';
import type { Unit } from '../../store/unit.ts';
import type { LiveDuel } from './seats.ts';

const SCORE = { win: 1, draw: 0.5, loss: 0 } as const;
const RECORD_COLUMN = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

/** Saves both characters, and returns the duel with each seat's result. */
export async function payOut(unit: Unit, duel: LiveDuel, outcome: Outcome, now: number): Promise<LiveDuel> {
  const characters: (CharacterRecord | null)[] = [];
  for (const { person } of duel.seats)
    characters.push(person && (await findCharacter(unit, duel.guildId, person.userId)));
  const [first, second] = characters;
  const earlierDuelsOfPair = first && second ? await countDuelsOfPair(unit, first.id, second.id, now - DAY) : 0;

  const pay = async (seat: Seat): Promise<SeatRecord> => {
    const before = characters[seat];
    if (!before) return duel.seats[seat];
    const opponent = characters[otherSeat(seat)];
    const against = computerOpposition(duel, before, now) ?? { kind: 'person', earlierDuelsOfPair };
    const reward = rewardFor(duel.bout.duel, outcome, seat, against);
    const column = RECORD_COLUMN[reward.outcome];
    let after: CharacterRecord = { ...before, xp: before.xp + reward.xp, [column]: before[column] + 1 };
    if (against.kind !== 'person') after = afterComputer(after, duel, against.earlierDuelsToday, reward, now);
    const rates = duel.rated && reward.rates && !!opponent;
    if (rates) after = await afterRated(unit, after, opponent, reward, now);
    await saveCharacter(unit, after);
    const ratings = { ratingBefore: rates ? before.rating : null, ratingAfter: rates ? after.rating : null };
    return {
      person: personOf(after),
      result: { outcome: reward.outcome, xp: reward.xp, rewardLimit: reward.limit, ...ratings },
    };
  };
  return { ...duel, seats: [await pay(0), await pay(1)] };
}

function computerOpposition(duel: LiveDuel, character: CharacterRecord, now: number): Opposition | null {
  if (!duel.computer) return null;
  const earlierDuelsToday = character.computerDay === dayOf(now) ? character.computerDuels : 0;
  const floor = duel.towerFloor;
  return floor === null
    ? { kind: 'computer', difficulty: duel.computer, earlierDuelsToday }
    : { kind: 'tower', floor, cleared: floor <= character.floorsCleared, earlierDuelsToday };
}

function afterComputer(
  character: CharacterRecord,
  duel: LiveDuel,
  earlierDuelsToday: number,
  reward: Reward,
  now: number,
): CharacterRecord {
  const won = reward.outcome === 'win';
  const counted = { ...character, computerDay: dayOf(now), computerDuels: earlierDuelsToday + Number(reward.xp > 0) };
  if (duel.towerFloor === null) {
    return { ...counted, beatComputer: character.beatComputer || (won && duel.mode !== 'classic') };
  }
  const { health, mana } = duel.bout.duel.fighters[0];
  const floorsCleared = Math.max(character.floorsCleared, won ? duel.towerFloor : 0);
  return { ...counted, health, mana, restedAt: now, floorsCleared };
}

async function afterRated(
  unit: Unit,
  character: CharacterRecord,
  opponent: CharacterRecord,
  reward: Reward,
  now: number,
): Promise<CharacterRecord> {
  const idleDays = (now - (character.ratedAt ?? now)) / DAY;
  const rated = rate(ratingOf(character), [{ opponent: ratingOf(opponent), score: SCORE[reward.outcome] }], idleDays);
  const ratedDuels = character.ratedDuels + 1;
  let { ranked } = character;
  if (!ranked && ratedDuels >= RANKED_AFTER.duels) {
    ranked = new Set([...(await findRatedOpponents(unit, character.id)), opponent.id]).size >= RANKED_AFTER.opponents;
  }
  return {
    ...character,
    rating: rated.rating,
    ratingDeviation: rated.deviation,
    ratingVolatility: rated.volatility,
    ratedAt: now,
    ratedDuels,
    ranked,
  };
}

function ratingOf(character: CharacterRecord): Rating {
  return { rating: character.rating, deviation: character.ratingDeviation, volatility: character.ratingVolatility };
}
