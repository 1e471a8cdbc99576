import { guessChance, type Manner } from '../../game/practice/manner.ts';
import { factAsked, type Mastery, NO_MASTERY, withAnswer } from '../../game/practice/mastery.ts';
import { deservesPoint } from '../../game/practice/weekly-points.ts';
import { startingProven, updateProven } from '../../game/questions/proven.ts';
import { startingSkill, updateSkill } from '../../game/questions/skill.ts';
import type { Question, Topic } from '../../game/questions/types.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { masteryOf } from '../../store/practice/mastery.ts';
import { deleteMiss } from '../../store/practice/practices.ts';
import { findSkills, type SkillRecord } from '../../store/questions/skills.ts';
import type { Unit } from '../../store/unit.ts';

type Marked = Manner & { question: Question; correct: boolean };

/** What an answer to a generated question shows of the member. */
interface Learnt {
  before: SkillRecord;
  after: SkillRecord;
  /** Null if the tables' grid stays as it is. */
  mastery: Mastery | null;
  repeated: boolean;
  /** It earns a weekly point, the cap aside. */
  deservesPoint: boolean;
}

export async function skillIn(unit: Unit, characterId: string, topic: Topic): Promise<SkillRecord> {
  const skills = await findSkills(unit, characterId);
  const known = skills.find((skill) => skill.topic === topic);
  if (known) return known;
  // A child who knows the tables is at the top of their ladder, which says little about any other.
  const others = skills.filter((skill) => skill.topic !== 'tables');
  const estimate = startingSkill(others.map((skill) => skill.estimate));
  return { topic, estimate, proven: startingProven(others), answered: 0, correct: 0 };
}

/** A right answer also takes its question off those that will come back. The rest is for the caller to save. */
export async function learnFrom(
  unit: Unit,
  character: CharacterRecord,
  told: Marked,
  severalPlayers: boolean,
): Promise<Learnt> {
  const { question, correct, hinted } = told;
  const repeated = (correct && (await deleteMiss(unit, character.id, question))) || told.repeated;
  const before = await skillIn(unit, character.id, question.topic);
  const fact = factAsked(question);
  const mastery = fact ? masteryOf(character) : NO_MASTERY;
  const helped = correct && hinted;
  // A question whose answer was shown measures nothing, and missing it again would be a free way to easier ones.
  const measured = helped || repeated ? before : withMeasurement(before, told);
  return {
    before,
    after: { ...measured, answered: before.answered + 1, correct: before.correct + Number(correct) },
    mastery: fact && !helped ? withAnswer(mastery, fact, correct) : null,
    repeated,
    deservesPoint: correct && deservesPoint({ ...told, repeated }, { ...before, mastery }, severalPlayers),
  };
}

function withMeasurement(known: SkillRecord, answer: Marked): SkillRecord {
  const estimate = updateSkill(known.estimate, answer.question.level, answer.correct, guessChance(answer));
  return { ...known, estimate, proven: updateProven(known.proven, estimate, answer.question.level, answer.correct) };
}
