import type { PracticeSession } from '../../game/practice/session.ts';
import { CHARACTER, type CharacterRecord, toCharacter } from '../character/characters.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import { toSession } from '../practice/practices.ts';
import type { Entry } from '../quiz/players.ts';
import { type QuizRecord, toQuiz } from '../quiz/quizzes.ts';
import { type Rivals, rivalsPart } from '../quiz/rivals.ts';
import { columnsOf, existsPart, listPart, type Part, type RowOf, rowPart, select } from '../rows.ts';
import { type SprintRecord, toSprint } from '../sprint/sprints.ts';
import type { Unit } from '../unit.ts';
import { type AnswerRecord, toAnswer } from './answers.ts';

/** A member with more misses waiting has them looked up as they are needed. */
const MISSES_AT_HAND = 50;

/** What lies before a member as they answer. Their skills and misses go to the unit's `readAhead`. */
export interface Desk {
  character: CharacterRecord | null;
  /** Their latest answer, wherever it was given. */
  previous: AnswerRecord | null;
  session: PracticeSession | null;
  sprint: SprintRecord | null;
  quiz: QuizRecord | null;
  entry: Entry | null;
  rivals: Rivals[];
  /** These are rare, so only a query of their own reads them. */
  hasEndedQuiz: boolean;
  hasRaid: boolean;
  hasHomework: boolean;
}

export interface DeskScope {
  guildId: string;
  channelId: string;
  userId: string;
  /** Without it, the quiz is the one that is running in the channel. */
  quizId: string | undefined;
  /** How long ago the channel's quiz or raid may have ended, and a homework's question have been shown. */
  endedSince: number;
  shownSince: number;
}

function ownRows<Name extends 'Skill' | 'Miss'>(
  table: Name,
  limit = Prisma.empty,
): Part<Omit<RowOf<Name>, 'characterId'>[]> {
  const query = Prisma.sql`SELECT * FROM ${Prisma.raw(`"${table}"`)} WHERE "characterId" = member."id" ${limit}`;
  return listPart<never>(
    columnsOf(table).filter((column) => column !== 'characterId'),
    query,
  );
}

const PARTS = {
  character: CHARACTER,
  previous: rowPart('Answer', 'previous', columnsOf('Answer', 'characterId')),
  session: rowPart('Practice', 'practice'),
  sprint: rowPart('Sprint', 'sprint'),
  quiz: rowPart('Quiz', 'quiz'),
  entry: rowPart('QuizPlayer', 'entry', columnsOf('QuizPlayer', 'quizId', 'characterId', 'weekPoints')),
  rivals: rivalsPart(Prisma.sql`quiz."id"`, Prisma.sql`COALESCE(member."id", '')`),
  skills: ownRows('Skill'),
  misses: ownRows('Miss', Prisma.raw(`LIMIT ${MISSES_AT_HAND + 1}`)),
  isSeated: existsPart(Prisma.sql`SELECT 1 FROM "DuelSeat" WHERE "occupant" = member."id"`),
};

/** One statement, since an answer's writes leave room for no more. */
export async function findDesk(unit: Unit, scope: DeskScope): Promise<Desk> {
  const { guildId, channelId, userId, quizId } = scope;
  const justEnded = Prisma.sql`
    "guildId" = ${guildId} AND "channelId" = ${channelId} AND "endedAt" >= ${new Date(scope.endedSince)}`;
  const parts = {
    hasEndedQuiz: existsPart(Prisma.sql`SELECT 1 FROM "Quiz" WHERE ${justEnded}`),
    hasRaid: existsPart(Prisma.sql`SELECT 1 FROM "Raid" WHERE "occupiedChannel" = ${channelId} OR (${justEnded})`),
    hasHomework: existsPart(Prisma.sql`
      SELECT 1 FROM "HomeworkProgress"
      WHERE "characterId" = member."id" AND "shownAt" >= ${new Date(scope.shownSince)} AND "state" IS NOT NULL`),
    ...PARTS,
  };
  const isTheQuiz = quizId === undefined ? Prisma.sql`"occupiedChannel" = ${channelId}` : Prisma.sql`"id" = ${quizId}`;
  const source = Prisma.sql`
    FROM (SELECT 1) always
    LEFT JOIN "Character" member ON member."guildId" = ${guildId} AND member."userId" = ${userId}
    LEFT JOIN "Answer" previous ON previous."characterId" = member."id" AND previous."number" = member."answered"
    LEFT JOIN "Practice" practice ON practice."characterId" = member."id"
    LEFT JOIN "Sprint" sprint ON sprint."characterId" = member."id"
    LEFT JOIN "Quiz" quiz ON quiz.${isTheQuiz}
    LEFT JOIN "QuizPlayer" entry ON entry."quizId" = quiz."id" AND entry."characterId" = member."id"`;
  const [found] = await select(unit, parts, source);
  const { character, previous, session, sprint, quiz, entry, skills, misses, isSeated, ...rest } = found as NonNullable<
    typeof found
  >;
  if (character) {
    unit.readAhead.skills.set(character.id, skills);
    if (misses.length <= MISSES_AT_HAND) unit.readAhead.misses.set(character.id, misses);
    if (!isSeated) unit.readAhead.unseated.add(character.id);
  }
  return {
    character: character && toCharacter(unit, character),
    previous: character && previous && toAnswer(character.id, previous),
    session: session && toSession(session),
    sprint: sprint && toSprint(sprint),
    quiz: quiz && toQuiz(quiz),
    entry: entry as Entry | null,
    ...rest,
  };
}
