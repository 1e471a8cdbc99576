import type { Ended } from './quiz.ts';
import type { Tally } from './standings.ts';

/** The most that quizzes add to one member's place on the weekly quiz board in a day. */
export const DAILY_QUIZ_POINTS = 100;
const SEVERAL = 2;

/** What each of the quiz's `players` adds to the all-time quiz board, and to the weekly one before its daily cap. */
export function boardPoints(quiz: Ended, players: readonly Tally[]): (player: Tally) => { all: number; week: number } {
  const counts = quiz.ending !== 'cancelled' && players.filter(({ answered }) => answered > 0).length >= SEVERAL;
  // A round that Stop cut short was not open to all, and stopping at once is the quickest way to loop quizzes.
  const inWholeRounds = ({ score, lastRound, lastCorrect }: Tally): number =>
    score - Number(quiz.question !== null && lastRound === quiz.round && lastCorrect);
  // A second account that types anything at all is no rival.
  const contested = players.filter((player) => inWholeRounds(player) > 0).length >= SEVERAL;
  return (player) => ({
    all: counts ? player.score : 0,
    week: counts && contested && quiz.settings.answers === 'typed' && !quiz.settings.list ? inWholeRounds(player) : 0,
  });
}
