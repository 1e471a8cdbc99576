import { boardPoints, DAILY_QUIZ_POINTS } from '../../game/quiz/points.ts';
import { advance, dueAt, type Ended, type Quiz, restartClock } from '../../game/quiz/quiz.ts';
import { rankPlayers } from '../../game/quiz/standings.ts';
import { findCommonMisses } from '../../store/quiz/answers.ts';
import type { PlayerRecord } from '../../store/quiz/players.ts';
import { anyoneLastAnswered, findPlayers } from '../../store/quiz/players.ts';
import { addAllTimePoints, addWeeklyQuizPoints, findDayPoints, type Points } from '../../store/quiz/points.ts';
import * as quizzes from '../../store/quiz/quizzes.ts';
import { countTeams } from '../../store/quiz/teams.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor } from '../context.ts';
import { endedNow } from '../ending.ts';
import type { PlainRefusal, Refusal } from '../refusal.ts';

export type { QuizGame, Standing } from '../../store/quiz/quizzes.ts';

/** A countdown is redrawn whenever someone picks a team, so it reads no more players than it can name. */
const ON_THE_ROSTER = 60;

const BY_NAME = new Intl.Collator('en');

export async function loadQuiz(unit: Unit, actor: Actor, id: string): Promise<quizzes.QuizRecord | Refusal> {
  const record = await quizzes.findQuiz(unit, id);
  return record?.guildId === actor.guildId ? record : { refused: 'gameGone' };
}

/** Reads every player, so it is for a change of phase and never for a press that changes nothing. */
export async function withStandings(unit: Unit, record: quizzes.QuizRecord): Promise<quizzes.QuizGame> {
  if (!showsStandings(record)) return withoutStandings(record);
  const { id, quiz } = record;
  if (quiz.phase === 'countdown') {
    const named = toStandings(await findPlayers(unit, id, { afterId: '', take: ON_THE_ROSTER }));
    const teams = await countTeams(unit, id, quiz.settings.teams ?? 0, quiz.round);
    return { ...withoutStandings(record), standings: named, teamSizes: teams.map(({ members }) => members) };
  }
  const commonMisses =
    quiz.phase === 'reveal' && !quiz.settings.list ? await findCommonMisses(unit, id, quiz.round) : [];
  return { ...record, standings: toStandings(await findPlayers(unit, id)), commonMisses };
}

export function withoutStandings(record: quizzes.QuizRecord): quizzes.QuizGame {
  return { ...record, standings: [], commonMisses: [] };
}

/** Those who share a rank are listed by name. */
export function toStandings(players: PlayerRecord[]): quizzes.Standing[] {
  return rankPlayers(players.toSorted((a, b) => BY_NAME.compare(a.person?.name ?? '', b.person?.name ?? '')));
}

/** A refusal that has a lagging message redrawn, unless that would take a read of every player. */
export function refuseWith(refused: PlainRefusal, record: quizzes.QuizRecord): Refusal {
  return showsStandings(record) ? { refused } : { refused, game: withoutStandings(record) };
}

function showsStandings({ quiz }: quizzes.QuizRecord): boolean {
  return quiz.phase === 'countdown' ? quiz.settings.teams !== undefined : quiz.phase !== 'asking';
}

/** Stores the quiz's next state. If that is its end, the leaderboard's points and the freed channel go with it. */
export async function commitQuiz(
  unit: Unit,
  record: quizzes.QuizRecord,
  next: Quiz,
  now: number,
): Promise<quizzes.QuizGame> {
  const quiz =
    record.quiz.phase === 'asking' && next.phase === 'reveal' ? await scoreTeams(unit, record.id, next) : next;
  const messageId = quiz.page === record.quiz.page ? record.messageId : null;
  const times = quiz.phase === 'ended' ? endedNow(now) : { dueAt: dueAt(quiz) };
  const game = await withStandings(unit, await quizzes.saveQuiz(unit, { ...record, quiz, messageId, ...times }));

  if (quiz.phase === 'ended') await payBoards(unit, game, quiz, now);
  return game;
}

/** Only a round that is revealed scores, or Stop could end one while its starter's team is ahead in it. */
async function scoreTeams(unit: Unit, id: string, quiz: Quiz): Promise<Quiz> {
  const { settings, round, teamRounds = [] } = quiz;
  if (!settings.teams) return quiz;
  return { ...quiz, teamRounds: [...teamRounds, await countTeams(unit, id, settings.teams, round)] };
}

async function payBoards(unit: Unit, game: quizzes.QuizGame, quiz: Ended, now: number): Promise<void> {
  const pointsOf = boardPoints(quiz, game.standings);
  const today = await findDayPoints(unit, game.guildId, now);
  const [allTime, weekly]: [Points, Points] = [new Map(), new Map()];
  for (const player of game.standings) {
    const id = player.person?.characterId;
    if (!id) continue;
    const { all, week } = pointsOf(player);
    allTime.set(id, all);
    weekly.set(id, Math.min(week, DAILY_QUIZ_POINTS - (today.get(id) ?? 0)));
  }
  await addAllTimePoints(unit, allTime);
  await addWeeklyQuizPoints(unit, game, weekly, now);
}

export async function advanceQuiz(unit: Unit, record: quizzes.QuizRecord, now: number): Promise<quizzes.QuizGame> {
  const answered = await anyoneLastAnswered(unit, record.id, record.quiz.round);
  return commitQuiz(unit, record, advance(record.quiz, answered, now), now);
}

export async function restartQuizClock(unit: Unit, record: quizzes.QuizRecord, now: number): Promise<quizzes.QuizGame> {
  const answered = await anyoneLastAnswered(unit, record.id, record.quiz.round);
  return commitQuiz(unit, record, restartClock(record.quiz, answered, now), now);
}
