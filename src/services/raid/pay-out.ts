import type { EndedRaid } from '../../game/raid/raid.ts';
import { prizeFor, taperedXp } from '../../game/raid/rewards.ts';
import { awardToAll } from '../../store/badges/badges.ts';
import type { RaidPlayer } from '../../store/raid/players.ts';
import { markNewBadges, payPrizes } from '../../store/raid/prizes.ts';
import type { RaidGame } from '../../store/raid/raids.ts';
import type { Unit } from '../../store/unit.ts';
import { prizesToday } from './limits.ts';

/** Pays all who took part, and returns the raid with what each got. */
export async function payOut(unit: Unit, game: RaidGame, { ending }: EndedRaid, now: number): Promise<RaidGame> {
  const earlier = await prizesToday(unit, game, now);
  const slayers =
    ending === 'won'
      ? game.players.flatMap(({ person, correct }) => (person && correct > 0 ? person.characterId : []))
      : [];
  const badged = slayers.length > 0 ? await awardToAll(unit, slayers, 'raidWon') : [];
  await markNewBadges(unit, game.id, badged);
  const players = game.players.map((player): RaidPlayer => {
    const { person } = player;
    if (!person) return player;
    const prize = prizeFor(ending, player);
    const xp = taperedXp(prize, earlier.get(person.characterId) ?? 0);
    return {
      ...player,
      prize,
      xp,
      newBadge: badged.includes(person.characterId),
      person: { ...person, xp: person.xp + xp },
    };
  });
  await payPrizes(unit, players);
  return { ...game, players };
}
