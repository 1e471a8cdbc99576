import { DAY } from '../../game/time.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { restartRemnantCodec } from '../../store/homework/codec.ts';
import { findPupilHomework } from '../../store/homework/progress.ts';
import type { Unit } from '../../store/unit.ts';
import { type Limit, remnantsOf } from '../privacy/limit.ts';

/** Without it, a pupil could see which answers are right, erase the marks and hand in a clean sheet a minute later. */
export const homeworkLimit: Limit<{ homeworkId: string; allowedAt: number }> = {
  name: 'homeworkBegun',
  codec: restartRemnantCodec,
  leave: async (unit, character, now) =>
    (await findPupilHomework(unit, character.id))
      .filter(({ homework, progress }) => homework.closedAt === null && progress.answered > 0)
      .map(({ homework }) => ({ value: { homeworkId: homework.id, allowedAt: now + DAY }, until: now + DAY })),
};

/** Null unless the member erased their answers to this homework in the last day. */
export async function restartAllowedAt(
  unit: Unit,
  character: CharacterRecord,
  id: string,
  now: number,
): Promise<number | null> {
  const begun = await remnantsOf(unit, character, homeworkLimit, now);
  return begun.find(({ homeworkId }) => homeworkId === id)?.allowedAt ?? null;
}
