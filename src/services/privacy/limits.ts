import type { CharacterRecord } from '../../store/character/characters.ts';
import { deleteRemnants, findRemnants, saveRemnant } from '../../store/privacy/remnants.ts';
import type { Unit } from '../../store/unit.ts';
import { dailyLimit } from '../daily/limit.ts';
import { computerTaper, pairLimit } from '../duel/limits.ts';
import { homeworkLimit } from '../homework/limit.ts';
import { dailyCapLimit } from '../leaderboard/limit.ts';
import { quizEntryLimit } from '../quiz/limit.ts';
import { raidEntryLimit, raidTaper } from '../raid/limits.ts';
import { spireRunsLimit } from '../spire/limit.ts';
import { titleTaper } from '../tournament/limit.ts';
import { type Limit, LONGEST_REMNANT_MS, valuesFor } from './limit.ts';

/** Each has a row in docs/privacy.md. Its file may not import `loadCharacter`, which imports this one. */
export const LIMITS: Limit<object>[] = [
  pairLimit,
  computerTaper,
  spireRunsLimit,
  quizEntryLimit,
  raidEntryLimit,
  raidTaper,
  titleTaper,
  homeworkLimit,
  dailyCapLimit,
  dailyLimit,
];

export async function leaveRemnants(unit: Unit, character: CharacterRecord, now: number): Promise<void> {
  for (const limit of LIMITS) {
    const remnants = (await limit.leave(unit, character, now)).filter(({ until }) => until > now);
    if (limit.restore && remnants.length > 0) await deleteRemnants(unit, character, limit.name);
    for (const { value, until } of remnants) {
      await saveRemnant(unit, character, {
        limit: limit.name,
        value: limit.codec.encode(value),
        until: Math.min(until, now + LONGEST_REMNANT_MS),
      });
    }
  }
}

/** Hands a new character the limits that its member was under when they were erased. */
export async function inheritLimits(unit: Unit, fresh: CharacterRecord, now: number): Promise<CharacterRecord> {
  const remnants = await findRemnants(unit, fresh, now);
  let character: CharacterRecord = { ...fresh, remnantsUntil: remnants.at(-1)?.until ?? null };
  for (const limit of LIMITS) {
    for (const value of valuesFor(limit, remnants)) character = limit.restore?.(character, value) ?? character;
  }
  return character;
}
