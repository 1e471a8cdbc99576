import { CLASSES, type ClassId } from '../../game/duel/classes.ts';
import { type CharacterRecord, saveCharacter } from '../../store/character/characters.ts';
import { findLiveDuel } from '../../store/duel/duels.ts';
import type { Actor, Context } from '../context.ts';
import type { Refusal } from '../refusal.ts';
import { loadCharacter } from './characters.ts';

/** Free, and asking for the class that one has changes nothing, so a second tap is harmless. */
export function changeClass(context: Context, actor: Actor, classId: ClassId): Promise<CharacterRecord | Refusal> {
  return context.store.run<CharacterRecord | Refusal>(async (unit) => {
    const character = await loadCharacter(unit, actor);
    if (character.classId === classId) return character;
    if (character.level < CLASSES[classId].level) return { refused: 'classLocked', classId, level: character.level };
    const duel = await findLiveDuel(unit, character.id);
    if (duel) return { refused: 'seatTaken', wanted: 'class', duel };
    return saveCharacter(unit, { ...character, classId });
  });
}
