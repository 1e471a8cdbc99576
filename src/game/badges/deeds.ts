import { FIRST_CLASS } from '../duel/classes.ts';
import { isGivenUp } from '../duel/rewards.ts';
import type { ComputerDifficulty, Position, Seat } from '../duel/types.ts';
import type { Manner } from '../practice/manner.ts';
import { factAsked, factsIn, type Mastery, stateOf } from '../practice/mastery.ts';
import { type AnyQuestion, isFromList } from '../questions/from-list.ts';
import { difficultyOf } from '../questions/ladder.ts';
import { type Fact, factsOfTable, MIN_TABLE } from '../questions/topics/tables.ts';
import type { Deed } from './award.ts';
import { BADGES } from './badges.ts';

/** For a right answer. `mastery` is what it left, if it was to a times-table fact. */
export function answerDeeds(answer: Manner & { question: AnyQuestion; mastery?: Mastery | null }): Deed[] {
  const { question, mastery, chosen, hinted, repeated } = answer;
  if (isFromList(question)) return [];
  const fact = factAsked(question);
  if (fact) return mastery ? tableDeeds(mastery, fact) : [];
  return [difficultyOf(question.level) === 'master' && !chosen && !hinted && !repeated && 'masterSum'];
}

function tableDeeds(mastery: Mastery, fact: Fact): Deed[] {
  if (stateOf(mastery, fact) !== 'mastered') return [];
  const isMastered = (table: number): boolean =>
    table >= MIN_TABLE && factsOfTable(table).every((each) => stateOf(mastery, each) === 'mastered');
  // The last fact may be 1 × 1, which is in no table.
  if (factsIn(mastery, 'mastered').length >= BADGES.everyTable.goal) return ['tableMastered', 'everyTable'];
  return [fact.left, fact.right].some(isMastered) ? ['tableMastered'] : [];
}

export function sprintDeed(score: number, table: number | null): Deed {
  return table === null && score >= BADGES.quickSprint.goal && 'quickSprint';
}

export function quizDeed(rightAnswers: number, rounds: number): Deed {
  return rightAnswers === rounds && rounds >= BADGES.fullMarks.goal && 'fullMarks';
}

/** For the winner of a duel. A win because the other side gave up shows nothing, and nor does a classic one. */
export function duelDeeds(
  { mode, outcome, fighters }: Position,
  seat: Seat,
  { computer, towerFloor }: { computer: ComputerDifficulty | null; towerFloor: number | null },
): Deed[] {
  if (mode === 'classic' || !outcome || isGivenUp(outcome)) return [];
  const { health, classId } = fighters[seat];
  return [
    classId !== FIRST_CLASS && `${classId}Win`,
    health < BADGES.closeCall.goal && 'closeCall',
    computer === 'hard' && towerFloor === null && 'beatHard',
    ...(['spireClimber', 'spireMaster'] as const).filter((id) => (towerFloor ?? 0) >= BADGES[id].goal),
  ];
}
