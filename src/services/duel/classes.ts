import { type ClassId, classesOpenAt, FIRST_CLASS } from '../../game/duel/classes.ts';
import type { Seat } from '../../game/duel/types.ts';
import { Random } from '../../game/random.ts';
import { findCharacter } from '../../store/character/characters.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context } from '../context.ts';

/**
 * Each seat's class, read as the duel begins, so that neither player picks after the other is bound. Outside the tower
 * the computer takes any class that its opponent could, and so a newcomer meets only the moves that they have.
 */
export async function classesIn(context: Context, unit: Unit, duel: DuelRecord): Promise<[ClassId, ClassId]> {
  async function classAt(seat: Seat): Promise<ClassId> {
    const { person } = duel.seats[seat];
    return (person && (await findCharacter(unit, duel.guildId, person.userId)))?.classId ?? FIRST_CLASS;
  }
  const isSparring = duel.computer !== null && duel.towerFloor === null;
  const choices = isSparring ? classesOpenAt(duel.seats[0].person?.level ?? 1) : [];
  return [await classAt(0), choices.length > 1 ? new Random(context.newSeed()).pick(choices) : await classAt(1)];
}
