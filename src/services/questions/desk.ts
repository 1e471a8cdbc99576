import { HOUR, MINUTE } from '../../game/time.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { findDesk, type Desk as StoredDesk } from '../../store/questions/desk.ts';
import type { Unit } from '../../store/unit.ts';
import { characterOrNew } from '../character/characters.ts';
import type { Actor } from '../context.ts';

/** For this long after a quiz or a raid, an answer in its channel may still be meant for it. */
export const LATE_AFTER_END_MS = MINUTE;
/** Homework lies open for days, and a stray answer meant for a quiz would cost a mark. */
export const HOMEWORK_PUT_AWAY_MS = HOUR;

export type Desk = StoredDesk & { character: CharacterRecord };

/** As `loadCharacter`, with all else that marking an answer reads. It holds until the unit's first write. */
export async function loadDesk(unit: Unit, actor: Actor, quizId?: string): Promise<Desk> {
  const { guildId, channelId, userId, at } = actor;
  const since = { endedSince: at - LATE_AFTER_END_MS, shownSince: at - HOMEWORK_PUT_AWAY_MS };
  const desk = await findDesk(unit, { guildId, channelId, userId, quizId, ...since });
  return { ...desk, character: await characterOrNew(unit, actor, desk.character) };
}
