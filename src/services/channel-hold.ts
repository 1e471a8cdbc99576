import { findChannelQuiz } from '../store/quiz/quizzes.ts';
import { findChannelRaid } from '../store/raid/raids.ts';
import type { Unit } from '../store/unit.ts';
import { withoutStandings } from './quiz/commit.ts';
import type { Refusal } from './refusal.ts';

/**
 * A channel holds one quiz or raid at a time. Call this in the unit that opens either. The refusal's game serves only
 * to link to its message, so its players are not read.
 */
export async function refuseIfChannelTaken(unit: Unit, channelId: string): Promise<Refusal | null> {
  const quiz = await findChannelQuiz(unit, channelId);
  if (quiz) return { refused: 'quizRunning', game: withoutStandings(quiz) };
  const raid = await findChannelRaid(unit, channelId);
  return raid && { refused: 'raidRunning', game: { ...raid, players: [] } };
}
