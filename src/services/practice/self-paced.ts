// What practice and homework share.

import { guessChance } from '../../game/practice/manner.ts';
import { NO_MASTERY } from '../../game/practice/mastery.ts';
import { nextQuestion } from '../../game/practice/next-question.ts';
import { revisitGap } from '../../game/practice/revisit.ts';
import type { Miss } from '../../game/practice/session.ts';
import { pitchLevel, type Skill } from '../../game/questions/skill.ts';
import type { Question, QuestionSource } from '../../game/questions/types.ts';
import type { Random } from '../../game/random.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { masteryOf } from '../../store/practice/mastery.ts';
import { saveMiss } from '../../store/practice/practices.ts';
import type { Unit } from '../../store/unit.ts';

/** At the member's own level, unless the source fixes one. */
export function freshQuestion(
  random: Random,
  { character, skill }: { character: CharacterRecord; skill: Skill },
  source: QuestionSource,
  { chosen, justAsked }: { chosen: boolean; justAsked: readonly string[] },
): Question {
  const learner = {
    level: (): number => pitchLevel(random, skill, guessChance({ chosen })),
    mastery: source.topic === 'tables' ? masteryOf(character) : NO_MASTERY,
  };
  return nextQuestion(random, source, learner, justAsked);
}

/** Has a question that was just missed come back in practice. `timesMissed` does not count this miss yet. */
export function bringBackLater(unit: Unit, character: CharacterRecord, earlier: Miss): Promise<void> {
  const miss = { question: earlier.question, timesMissed: earlier.timesMissed + 1 };
  return saveMiss(unit, character.id, miss, character.answered + revisitGap(miss.timesMissed));
}
