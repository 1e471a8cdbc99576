import type { Quiz } from '../../game/quiz/quiz.ts';
import { readColumn } from '../damage/read-column.ts';
import { checkSaved, dueColumn, type GameRow, timesOf, toDate } from '../game-row.ts';
import type { Quiz as QuizRow } from '../generated/sqlite/client.ts';
import { shardKeyOf } from '../guilds.ts';
import type { Unit } from '../unit.ts';
import { quizCodec } from './codec.ts';
import type { PlayerRecord } from './players.ts';

export interface QuizRecord extends GameRow {
  kind: 'quiz';
  /** The starter's character, or null if a schedule opened it or they are erased. */
  starterId: string | null;
  /** A teacher or a schedule started it, so its answers count for the report, as its messages say. */
  reported: boolean;
  quiz: Quiz;
}

export type Standing = PlayerRecord & { rank: number };

export interface QuizGame extends QuizRecord {
  /** Best first. Left empty in the phases that show none. In a countdown, some of those who have picked a team. */
  standings: Standing[];
  /** In a reveal, the round's wrong answers that were given most, commonest first. */
  commonMisses: string[];
  /** In a countdown, how many have picked each team. */
  teamSizes?: number[];
}

export function toQuiz({ state, shardKey: _shardKey, occupiedChannel: _occupied, ...row }: QuizRow): QuizRecord {
  return {
    ...row,
    ...timesOf(row),
    kind: 'quiz',
    quiz: readColumn('Quiz', { id: row.id }, 'state', () => quizCodec.decode(state)),
  };
}

export async function findQuiz(unit: Unit, id: string): Promise<QuizRecord | null> {
  const row = await unit.tables.quiz.findUnique({ where: { id } });
  return row && toQuiz(row);
}

export async function findChannelQuiz(unit: Unit, channelId: string): Promise<QuizRecord | null> {
  const row = await unit.tables.quiz.findUnique({ where: { occupiedChannel: channelId } });
  return row && toQuiz(row);
}

/** The channel's latest quiz to have ended at `since` or later. */
export async function findJustEndedQuiz(
  unit: Unit,
  { guildId, channelId }: Pick<GameRow, 'guildId' | 'channelId'>,
  since: number,
): Promise<QuizRecord | null> {
  const where = { guildId, channelId, endedAt: { gte: new Date(since) } };
  const row = await unit.tables.quiz.findFirst({ where, orderBy: { endedAt: 'desc' }, select: { id: true } });
  return row && findQuiz(unit, row.id);
}

/** The running quizzes of a server, or of one of its channels. */
export async function findUnfinishedQuizzes(unit: Unit, guildId: string, channelId?: string): Promise<QuizRecord[]> {
  return (await unit.tables.quiz.findMany({ where: { guildId, endedAt: null, channelId } })).map(toQuiz);
}

/** The latest that teachers may see, of those that ended at `since` or later. */
export async function findReportedQuizzes(
  unit: Unit,
  guildId: string,
  since: number,
  take: number,
): Promise<QuizRecord[]> {
  const where = { guildId, reported: true, endedAt: { gte: new Date(since) } };
  return (await unit.tables.quiz.findMany({ where, orderBy: { endedAt: 'desc' }, take })).map(toQuiz);
}

export async function createQuiz(unit: Unit, { kind: _kind, quiz, ...row }: QuizRecord): Promise<void> {
  await unit.tables.quiz.create({
    select: { id: true },
    data: {
      ...row,
      shardKey: shardKeyOf(row.guildId),
      occupiedChannel: row.channelId,
      state: quizCodec.encode(quiz),
      dueAt: dueColumn(unit, row.dueAt),
      createdAt: new Date(row.createdAt),
      endedAt: null,
    },
  });
}

export async function saveQuiz(unit: Unit, record: QuizRecord): Promise<QuizRecord> {
  const version = record.version + 1;
  const { count } = await unit.tables.quiz.updateMany({
    where: { id: record.id, version: record.version },
    data: {
      state: quizCodec.encode(record.quiz),
      messageId: record.messageId,
      occupiedChannel: record.endedAt === null ? record.channelId : null,
      dueAt: dueColumn(unit, record.dueAt),
      endedAt: toDate(record.endedAt),
      interrupted: false,
      version,
    },
  });
  checkSaved(record, count);
  return { ...record, interrupted: false, version };
}
