import { RELIC_IDS, RELICS } from '../../game/spire/relics.ts';
import { FLOORS } from '../../game/tower/floors.ts';
import { saveCharacter } from '../../store/character/characters.ts';
import { loadCharacter, type Member } from '../character/characters.ts';
import type { Context } from '../context.ts';

export type Newcomer = Omit<Member, 'at'>;

/** For the playground: starts a member who has no character above the tower, with every class and relic open. */
export function makeVeteran({ store, clock }: Context, member: Newcomer): Promise<void> {
  const level = Math.max(...RELIC_IDS.map((id) => RELICS[id].level ?? 0));
  return store.run(async (unit) => {
    const character = await loadCharacter(unit, { ...member, at: clock.now() });
    if (!character.stored) await saveCharacter(unit, { ...character, level, floorsCleared: FLOORS.length });
  });
}
