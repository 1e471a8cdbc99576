import { award, type Deed } from '../../game/badges/award.ts';
import type { BadgeId } from '../../game/badges/badges.ts';
import { answerDeeds } from '../../game/badges/deeds.ts';
import { recover } from '../../game/character/progression.ts';
import { type Manner, PLAIN, xpForRightAnswer } from '../../game/practice/manner.ts';
import { DAILY_CAP, pointsToday, withPoint } from '../../game/practice/weekly-points.ts';
import { isFromList } from '../../game/questions/from-list.ts';
import { comfortLevel, type Skill } from '../../game/questions/skill.ts';
import { type CharacterRecord, saveCharacter } from '../../store/character/characters.ts';
import { findLiveDuel } from '../../store/duel/duels.ts';
import { dayIn } from '../../store/guilds.ts';
import { addWeekPoint } from '../../store/leaderboard/week-scores.ts';
import { masteryColumn } from '../../store/practice/mastery.ts';
import { type AnswerRecord, addAnswer } from '../../store/questions/answers.ts';
import { saveSkill } from '../../store/questions/skills.ts';
import type { Unit } from '../../store/unit.ts';
import { learnFrom } from './learning.ts';

/** What is left out of its manner is false. */
export interface GivenAnswer
  extends Omit<AnswerRecord, 'number' | 'skill' | 'skillBefore' | keyof Manner>,
    Partial<Manner> {
  /** The question was put to several players, so it can earn a weekly point whatever its level. */
  severalPlayers?: boolean;
  /** What else it achieves in its game, if it is right. */
  deed?: Deed;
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
  /** New with this answer, and so for its result to announce. */
  badges: BadgeId[];
  /** The character afterwards. */
  character: CharacterRecord;
  /** Null for a list's question, which moves none. */
  skill: Skill | null;
}

/** Everything that one answer changes, wherever it was given: history, skill, misses, scores, XP and wounds. */
export async function recordAnswer(
  unit: Unit,
  before: CharacterRecord,
  { severalPlayers = false, deed = false, ...told }: GivenAnswer,
  { heals = true }: { heals?: boolean } = {},
): Promise<Verdict> {
  const { question, correct, given, elapsedMs, answeredAt } = told;
  const answer = { ...PLAIN, ...told };
  const learnt = isFromList(question) ? null : await learnFrom(unit, before, { ...answer, question }, severalPlayers);

  const today = await dayIn(unit, before.guildId, answeredAt);
  const weeklyPoint = learnt?.deservesPoint === true && pointsToday(before, today) < DAILY_CAP;
  const xp = correct ? xpForRightAnswer(question, answer) : 0;
  const streak = correct ? before.streak + 1 : 0;
  const paid = {
    ...(correct && heals ? await healOutsideTower(unit, before) : before),
    ...(weeklyPoint && withPoint(before, today)),
    ...(learnt?.mastery && masteryColumn(learnt.mastery)),
    xp: before.xp + xp,
    score: before.score + Number(correct),
    answered: before.answered + 1,
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
  };
  // A duel's board has no room for news, so what its sums add up to is awarded with its result.
  const awarded =
    correct && answer.source !== 'duel'
      ? award(paid, [deed, ...answerDeeds({ ...answer, ...learnt })])
      : { character: paid, earned: [] };
  const character = await saveCharacter(unit, awarded.character);

  if (learnt) await saveSkill(unit, character.id, learnt.after);
  const skill = learnt?.after.estimate ?? null;
  await addAnswer(unit, character.id, {
    ...answer,
    repeated: learnt?.repeated ?? answer.repeated,
    number: character.answered,
    skill: skill ? comfortLevel(skill) : 0,
    skillBefore: learnt && comfortLevel(learnt.before.estimate),
  });
  if (weeklyPoint) {
    await addWeekPoint(unit, { characterId: character.id, guildId: character.guildId }, answeredAt);
  }
  const healed = character.health - before.health;
  const capped = learnt !== null && pointsToday(character, today) >= DAILY_CAP;
  return { correct, given, elapsedMs, xp, weeklyPoint, capped, healed, badges: awarded.earned, character, skill };
}

/** Nothing heals during a tower fight, because the fight overwrites the character's health when it ends. */
async function healOutsideTower(unit: Unit, character: CharacterRecord): Promise<CharacterRecord> {
  const healed = recover(character);
  const fight = healed.health > character.health ? await findLiveDuel(unit, character.id) : null;
  return fight?.towerFloor && !fight.state?.spire ? character : healed;
}
