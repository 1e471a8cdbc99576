import { raidAccounts } from './raids.ts';
import type { Tables } from './tables.ts';
import { tournamentAccounts } from './tournaments.ts';

// The rules are written out again here, so that a slip in the bot's own code cannot cancel itself out.
const STARTING_RATING = 1500;
const xpForAnswer = (rung: number): number => Math.round(5 + (10 * (rung - 1)) / 11);
const DAY_MS = 24 * 60 * 60 * 1000;
const xpSpentToReach = (level: number): number => 50 * level * (level - 1);

/** Where a character's totals differ from the sum of their stored duels, raids, tournaments and answers. */
export function misPaid(tables: Tables): string[] {
  const outcomes = new Map(tables.Duel.map(({ id, turns }) => [id, turns.at(-1)?.position.outcome]));
  const rankedQuizzes = new Set(
    tables.Quiz.filter(({ state }) => state.ending && state.ending !== 'cancelled')
      .filter(({ id }) => tables.QuizPlayer.filter(({ quizId, answered }) => quizId === id && answered > 0).length >= 2)
      .map(({ id }) => id),
  );
  const classic = new Set(tables.Duel.filter(({ mode }) => mode === 'classic').map(({ id }) => id));
  const quizzes = new Set(tables.Quiz.map(({ id }) => id));

  return tables.Character.flatMap((character) => {
    const own = ({ characterId }: { characterId: string }): boolean => characterId === character.id;
    const answers = tables.Answer.filter(own);
    const right = answers.filter(({ correct }) => correct);
    const quizScore = right.filter(({ gameId }) => rankedQuizzes.has(gameId)).length;
    const seats = tables.DuelSeat.filter((seat) => own(seat) && outcomes.get(seat.duelId));
    // A classic duel is on nobody's record, and neither is a win that paid nothing because the other gave up.
    const recorded = seats.filter(({ duelId, seat, xp }) => {
      const { winner, reason } = outcomes.get(duelId);
      const isGift = winner === seat && xp === 0 && (reason === 'forfeit' || reason === 'timeout');
      return !classic.has(duelId) && !isGift;
    });
    const duelsWhere = (test: (winner: number | null, seat: number) => boolean): number =>
      recorded.filter(({ duelId, seat }) => test(outcomes.get(duelId).winner, seat)).length;
    const rated = seats.filter(({ ratingAfter }) => ratingAfter !== null).sort((a, b) => a.endedAt - b.endedAt);
    const weeks = tables.WeekScore.filter(own);
    // Which answers were near the member's level is not stored. The day's own count is, and only a first answer earns one.
    const firstAnswers = right.filter(({ repeated }) => !repeated);
    const earlierDays = firstAnswers.filter(({ answeredAt }) => Math.floor(answeredAt / DAY_MS) < character.pointsDay);
    const today = Math.min(character.dayPoints, firstAnswers.length - earlierDays.length);
    const weekPoints = today + Math.min(earlierDays.length, Math.max(0, total(weeks, 'score') - today));

    const heldAndEarned = {
      xp: [
        character.xp + xpSpentToReach(character.level),
        total(seats, 'xp') +
          total(tables.RaidPlayer.filter(own), 'xp') +
          total(tables.TournamentEntry.filter(own), 'prize') +
          right.reduce((sum, { question }) => sum + xpForAnswer(question.level), 0),
      ],
      answered: [character.answered, answers.length],
      score: [character.score, right.length],
      'weekly score': [total(weeks, 'score'), weekPoints],
      'quiz tallies': [
        total(tables.QuizPlayer.filter(own), 'score'),
        right.filter(({ gameId }) => quizzes.has(gameId)).length,
      ],
      'quiz score': [character.quizScore, quizScore],
      'weekly quiz score': [
        total(weeks, 'quizScore'),
        Math.min(quizScore, total(tables.QuizPlayer.filter(own), 'weekPoints')),
      ],
      raids: raidAccounts(tables, character.id),
      tournaments: tournamentAccounts(tables, character.id),
      wins: [character.wins, duelsWhere((winner, seat) => winner === seat)],
      losses: [character.losses, duelsWhere((winner, seat) => winner === 1 - seat)],
      draws: [character.draws, duelsWhere((winner) => winner === null)],
      'rated duels': [character.ratedDuels, rated.length],
      // Each rated duel starts from where the one before left off.
      ratings: [
        [...rated.map(({ ratingBefore }) => ratingBefore), character.rating].join(),
        [STARTING_RATING, ...rated.map(({ ratingAfter }) => ratingAfter)].join(),
      ],
    };
    return Object.entries(heldAndEarned)
      .filter(([, [held, earned]]) => held !== earned)
      .map(([name, [held, earned]]) => `Member ${character.userId}, ${name}: holds ${held}, earned ${earned}`);
  });
}

function total<Column extends string>(rows: Record<Column, number>[], column: Column): number {
  return rows.reduce((sum, row) => sum + row[column], 0);
}
