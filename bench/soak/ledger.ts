import { DAY } from '../../src/game/time.ts';
import { raidAccounts } from './raids.ts';
import type { Tables } from './tables.ts';
import { tournamentAccounts } from './tournaments.ts';

// The rules are written out again here, so that a slip in the bot's own code cannot cancel itself out.
const STARTING_RATING = 1500;
export const TOWER_FLOORS = 20;
const SUMS_IN_A_DAILY = 5;
const dailyBonus = (streak: number): number => Math.min(50, 20 + 5 * streak);
const xpSpentToReach = (level: number): number => 50 * level * (level - 1);

/** Where a character's totals differ from the sum of their stored duels, raids, tournaments and answers. */
export function misPaid(tables: Tables, veterans: Tables['Character']): string[] {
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
    const start = veterans.find(({ id }) => id === character.id) ?? { level: 1, floorsCleared: 0 };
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
    const rated = seats.filter(({ ratingAfter }) => ratingAfter !== null);
    const floors = floorsOf(tables, character.id).flatMap(({ floor, isWon }) => (isWon ? floor : []));
    const streaks = dailyStreaks(answers);
    const homework = tables.HomeworkProgress.filter(own);
    const weeks = tables.WeekScore.filter(own);
    // Which answers were near the member's level is not stored. The day's own count is, and only a first answer earns one.
    const firstAnswers = right.filter(({ repeated }) => !repeated);
    const earlierDays = firstAnswers.filter(({ answeredAt }) => Math.floor(answeredAt / DAY) < character.pointsDay);
    const today = Math.min(character.dayPoints, firstAnswers.length - earlierDays.length);
    const weekPoints = today + Math.min(earlierDays.length, Math.max(0, total(weeks, 'score') - today));

    const heldAndEarned = {
      xp: [
        character.xp + xpSpentToReach(character.level) - xpSpentToReach(start.level),
        total(seats, 'xp') +
          total(tables.RaidPlayer.filter(own), 'xp') +
          total(tables.TournamentEntry.filter(own), 'prize') +
          streaks.reduce((sum, streak) => sum + dailyBonus(streak), 0) +
          xpFor(right),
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
      'best day streak': [character.bestDayStreak, Math.max(0, ...streaks)],
      homework: [
        homework.map(({ answered, correct, xp }) => `${answered}/${correct}/${xp}`).join(),
        homework
          .map(({ homeworkId }) => {
            const [given, marked] = [answers, right].map((rows) => rows.filter(({ gameId }) => gameId === homeworkId));
            const { questions } = tables.Homework.find(({ id }) => id === homeworkId);
            return `${Math.min(given.length, questions)}/${marked.length}/${xpFor(marked)}`;
          })
          .join(),
      ],
      'highest floor': [character.floorsCleared + character.spireBest, Math.max(start.floorsCleared, ...floors)],
      wins: [character.wins, duelsWhere((winner, seat) => winner === seat)],
      losses: [character.losses, duelsWhere((winner, seat) => winner === 1 - seat)],
      draws: [character.draws, duelsWhere((winner) => winner === null)],
      'rated duels': [character.ratedDuels, rated.length],
      // Each rated duel starts from where the one before left off. They are not taken by time, since a clock can be set back.
      ratings: [
        [...rated.map(({ ratingBefore }) => ratingBefore), character.rating].sort().join(),
        [STARTING_RATING, ...rated.map(({ ratingAfter }) => ratingAfter)].sort().join(),
      ],
    };
    return Object.entries(heldAndEarned)
      .filter(([, [held, earned]]) => held !== earned)
      .map(([name, [held, earned]]) => `Member ${character.userId}, ${name}: holds ${held}, earned ${earned}`);
  });
}

/** Each win in the Spire leads to one fight on the floor above. */
export function repeatedFloors(tables: Tables): string[] {
  return tables.Character.flatMap(({ id, userId }) => {
    const fights = floorsOf(tables, id);
    const isUnearned = (floor: number): boolean =>
      fights.filter((fight) => fight.floor === floor).length >
      fights.filter((fight) => fight.floor === floor - 1 && fight.isWon).length;
    const unearned = fights.find(({ floor }) => floor > TOWER_FLOORS + 1 && isUnearned(floor));
    return unearned ? `Member ${userId} fought on floor ${unearned.floor} more often than they reached it` : [];
  });
}

function floorsOf({ Duel, DuelSeat }: Tables, characterId: string): { floor: number; isWon: boolean }[] {
  const seats = new Map(DuelSeat.filter((seat) => seat.characterId === characterId).map((seat) => [seat.duelId, seat]));
  return Duel.filter(({ id, towerFloor, status }) => towerFloor && status !== 'abandoned' && seats.has(id)).map(
    ({ id, towerFloor }) => ({ floor: towerFloor, isWon: seats.get(id).outcome === 'win' }),
  );
}

/** A list's question pays as the first rung does, and four rungs of the tables as one. Help halves it. */
function xpFor(rightAnswers: Tables['Answer']): number {
  return rightAnswers.reduce((sum, { question: { list, topic, level }, chosen, hinted }) => {
    const rung = list ? 1 : Math.ceil(level / (topic === 'tables' ? 4 : 1));
    return sum + Math.ceil(Math.round(5 + (10 * (rung - 1)) / 11) / (chosen || hinted ? 2 : 1));
  }, 0);
}

/** For each daily that was finished, the days running that it made. */
function dailyStreaks(answers: Tables['Answer']): number[] {
  const days = answers
    .filter(({ source, step }) => source === 'daily' && step === SUMS_IN_A_DAILY)
    .map(({ gameId }) => Number(gameId.replace('daily-', '')));
  const streakOn = (day: number): number => (days.includes(day) ? 1 + streakOn(day - 1) : 0);
  return days.map(streakOn);
}

function total<Column extends string>(rows: Record<Column, number>[], column: Column): number {
  return rows.reduce((sum, row) => sum + row[column], 0);
}
