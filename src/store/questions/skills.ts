import type { Skill } from '../../game/questions/skill.ts';
import type { Topic } from '../../game/questions/types.ts';
import { readColumn } from '../damage/read-column.ts';
import { upsertRows } from '../rows.ts';
import type { Unit } from '../unit.ts';
import { skillCodec } from './codec.ts';

export interface SkillRecord {
  topic: Topic;
  estimate: Skill;
  /** The level that they have shown, which misses lower only slowly. */
  proven: number;
  answered: number;
  correct: number;
}

export async function findSkills(unit: Unit, characterId: string): Promise<SkillRecord[]> {
  const rows =
    unit.readAhead.skills.get(characterId) ??
    (await unit.tables.skill.findMany({ where: { characterId }, omit: { characterId: true } }));
  unit.readAhead.skills.set(characterId, rows);
  return rows
    .toSorted((one, other) => (one.topic < other.topic ? -1 : 1))
    .map((row) => {
      const { proven, ...estimate } = readColumn('Skill', { characterId, topic: row.topic }, 'estimate', () =>
        skillCodec.decode(row.estimate),
      );
      return { ...row, topic: row.topic as Topic, estimate, proven };
    });
}

export async function saveSkill(
  unit: Unit,
  characterId: string,
  { topic, proven, ...skill }: SkillRecord,
): Promise<void> {
  const row = { topic, ...skill, estimate: skillCodec.encode({ ...skill.estimate, proven }) };
  await upsertRows(unit, 'Skill', ['characterId', 'topic'], [{ characterId, ...row }]);
  const known = unit.readAhead.skills.get(characterId);
  if (known) unit.readAhead.skills.set(characterId, [...known.filter((other) => other.topic !== topic), row]);
}
