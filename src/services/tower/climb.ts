import { FLOORS, foeHealthAfter, isOpen, MIN_TOWER_HEALTH, nextFloor } from '../../game/tower/floors.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { findLiveDuel } from '../../store/duel/duels.ts';
import { findLastTry } from '../../store/duel/history.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context } from '../context.ts';
import { begin, createChallenge } from '../duel/begin.ts';
import type { Refusal } from '../refusal.ts';
import { climbSpire, type RewardChoice } from '../spire/runs.ts';

/** A fight, or in the Spire the choice that stands before the next one. */
export type Climbing = DuelRecord | RewardChoice;

/** Starts the next fight, unless a fight or a choice is waiting. */
export function enterTower(context: Context, actor: Actor): Promise<Climbing | Refusal> {
  return context.store.run<Climbing | Refusal>(async (unit) => {
    const character = await loadCharacter(unit, actor);
    const duel = await findLiveDuel(unit, character.id);
    if (!duel) return climb(context, unit, actor, character);
    return duel.towerFloor === null ? { refused: 'seatTaken', wanted: 'duel', duel } : duel;
  });
}

export async function climb(
  context: Context,
  unit: Unit,
  actor: Actor,
  character: CharacterRecord,
): Promise<Climbing | Refusal> {
  if (character.floorsCleared >= FLOORS.length) return climbSpire(context, unit, actor, character);
  const floor = nextFloor(character.floorsCleared);
  const { health, mana } = character;
  if (!isOpen(floor, character)) {
    return { refused: 'floorLocked', floor: floor.number, level: floor.level, sheet: character };
  }
  if (health < MIN_TOWER_HEALTH) return { refused: 'tooWounded', sheet: character };
  const lastTry = await findLastTry(unit, character.id, floor.number);
  const foeHealth = foeHealthAfter(floor, lastTry?.state?.fighters[1].health ?? floor.health);
  const terms = { mode: 'tactics', computer: floor.mind.difficulty, towerFloor: floor.number } as const;
  return begin(context, unit, await createChallenge(unit, actor, character, terms), {
    foe: floor.id,
    vitals: [
      { health, mana },
      { health: foeHealth, mana: floor.mana },
    ],
    foeMaxHealth: floor.health,
  });
}
