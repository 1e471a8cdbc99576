import { recover } from '../../game/character/progression.ts';
import { guessChance, type Manner, PLAIN, xpForRightAnswer } from '../../game/practice/manner.ts';
import { factAsked, NO_MASTERY, withAnswer } from '../../game/practice/mastery.ts';
import { DAILY_CAP, deservesPoint, pointsToday, withPoint } from '../../game/practice/weekly-points.ts';
import { startingProven, updateProven } from '../../game/questions/proven.ts';
import { comfortLevel, type Skill, startingSkill, updateSkill } from '../../game/questions/skill.ts';
import type { Topic } from '../../game/questions/types.ts';
import { type CharacterRecord, saveCharacter } from '../../store/character/characters.ts';
import { findLiveDuel } from '../../store/duel/duels.ts';
import { dayIn } from '../../store/guilds.ts';
import { addWeekPoints } from '../../store/leaderboard/week-scores.ts';
import { masteryColumn, masteryOf } from '../../store/practice/mastery.ts';
import { deleteMiss } from '../../store/practice/practices.ts';
import { type AnswerRecord, addAnswer } from '../../store/questions/answers.ts';
import { findSkills, type SkillRecord, saveSkill } from '../../store/questions/skills.ts';
import type { Unit } from '../../store/unit.ts';

/** What is left out of its manner is false. */
export interface GivenAnswer
  extends Omit<AnswerRecord, 'number' | 'skill' | 'skillBefore' | keyof Manner>,
    Partial<Manner> {
  /** The question was put to several players, so it can earn a weekly point whatever its level. */
  severalPlayers?: boolean;
}

export interface Verdict {
  correct: boolean;
  given: string | null;
  elapsedMs: number;
  xp: number;
  /** Whether the answer earned a point on the weekly board. */
  weeklyPoint: boolean;
  /** The day's cap on weekly points has been reached. */
  capped: boolean;
  healed: number;
  /** The character afterwards. */
  character: CharacterRecord;
  skill: Skill;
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

/** Everything that one answer changes, wherever it was given: history, skill, misses, scores, XP and wounds. */
export async function recordAnswer(
  unit: Unit,
  before: CharacterRecord,
  { severalPlayers = false, ...told }: GivenAnswer,
  { heals = true }: { heals?: boolean } = {},
): Promise<Verdict> {
  const { question, correct, given, elapsedMs, answeredAt } = told;
  const wasMissed = correct && (await deleteMiss(unit, before.id, question));
  const answer = { ...PLAIN, ...told, repeated: wasMissed || told.repeated === true };
  const known = await skillIn(unit, before.id, question.topic);
  const fact = factAsked(question);
  const mastery = fact ? masteryOf(before) : NO_MASTERY;

  const today = await dayIn(unit, before.guildId, answeredAt);
  const weeklyPoint =
    correct && pointsToday(before, today) < DAILY_CAP && deservesPoint(answer, { ...known, mastery }, severalPlayers);
  const xp = correct ? xpForRightAnswer(question, answer) : 0;
  const streak = correct ? before.streak + 1 : 0;
  const helped = correct && answer.hinted;
  const character = await saveCharacter(unit, {
    ...(correct && heals ? await healOutsideTower(unit, before) : before),
    ...(weeklyPoint && withPoint(before, today)),
    ...(fact && !helped && masteryColumn(withAnswer(mastery, fact, correct))),
    xp: before.xp + xp,
    score: before.score + Number(correct),
    answered: before.answered + 1,
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
  });

  // A question whose answer was shown measures nothing, and missing it again would be a free way to easier ones.
  const learnt = helped || answer.repeated ? known : withMeasurement(known, answer);
  const skill = learnt.estimate;
  await saveSkill(unit, character.id, {
    ...learnt,
    answered: known.answered + 1,
    correct: known.correct + Number(correct),
  });
  await addAnswer(unit, character.id, {
    ...answer,
    number: character.answered,
    skill: comfortLevel(skill),
    skillBefore: comfortLevel(known.estimate),
  });
  if (weeklyPoint) {
    await addWeekPoints(unit, { characterId: character.id, guildId: character.guildId }, 'score', 1, answeredAt);
  }
  const healed = character.health - before.health;
  const capped = pointsToday(character, today) >= DAILY_CAP;
  return { correct, given, elapsedMs, xp, weeklyPoint, capped, healed, character, skill };
}

function withMeasurement(known: SkillRecord, answer: GivenAnswer & Manner): SkillRecord {
  const estimate = updateSkill(known.estimate, answer.question.level, answer.correct, guessChance(answer));
  return { ...known, estimate, proven: updateProven(known.proven, estimate, answer.question.level, answer.correct) };
}

/** Nothing heals during a tower fight, because the fight overwrites the character's health when it ends. */
async function healOutsideTower(unit: Unit, character: CharacterRecord): Promise<CharacterRecord> {
  const healed = recover(character);
  const inTower = healed.health > character.health && (await findLiveDuel(unit, character.id))?.towerFloor;
  return inTower ? character : healed;
}
