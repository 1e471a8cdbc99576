import { rest } from '../../game/character/progression.ts';
import { closeSum, type SumResult } from '../../game/duel/state.ts';
import type { Seat } from '../../game/duel/types.ts';
import { PLAIN } from '../../game/practice/manner.ts';
import { comfortLevel } from '../../game/questions/skill.ts';
import { findCharacter, saveCharacter } from '../../store/character/characters.ts';
import { addAnswer } from '../../store/questions/answers.ts';
import type { Unit } from '../../store/unit.ts';
import { type GivenAnswer, recordAnswer } from '../questions/answers.ts';
import { skillIn } from '../questions/learning.ts';
import type { LiveDuel } from './seats.ts';

export function answerOf(
  { id, state }: LiveDuel,
  { question, given, verdict, elapsedMs }: SumResult,
  at: number,
): GivenAnswer {
  const correct = verdict === 'right';
  return { source: 'duel', gameId: id, step: state.turn, question, given, correct, elapsedMs, answeredAt: at };
}

/**
 * Enters in history a sum that is open as the duel ends. It is a miss if its own player is the `quitter`. Otherwise
 * they had no chance to answer, and keep their skill and their streak.
 */
export async function recordOpenSum(unit: Unit, duel: LiveDuel, quitter: Seat | null, now: number): Promise<void> {
  const { sum, toMove } = duel.state;
  const { person } = duel.seats[toMove];
  const character = sum && person && (await findCharacter(unit, duel.guildId, person.userId));
  if (!sum || !character) return;
  const answer = { ...answerOf(duel, closeSum(duel.state, sum, null, now), now), ...PLAIN, skipped: true };
  if (quitter === toMove) {
    await recordAnswer(unit, rest(character, now), answer, { heals: false });
    return;
  }
  const { id, answered } = await saveCharacter(unit, { ...character, answered: character.answered + 1 });
  const skill = comfortLevel((await skillIn(unit, id, sum.question.topic)).estimate);
  await addAnswer(unit, id, { ...answer, number: answered, skill, skillBefore: skill });
}
