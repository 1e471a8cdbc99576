import { randomUUID } from 'node:crypto';
import type { Tally } from '../../game/quiz/standings.ts';
import type { Team } from '../../game/quiz/teams.ts';
import { PERSON_COLUMNS, type Person, personOf } from '../character/characters.ts';
import type { GameRow } from '../game-row.ts';
import type { Prisma } from '../generated/sqlite/client.ts';
import { insertRows, updateRow } from '../rows.ts';
import type { Unit } from '../unit.ts';

/** A member's row in a quiz. They become a player with their first answer, or by picking a team. */
export interface Entry extends Tally {
  /** Null until it is saved. */
  id: string | null;
  /** The last round whose form they opened, or that they tried to answer. */
  seenRound: number;
  team: Team | null;
}

export interface PlayerRecord extends Tally {
  id: string;
  /** Null once the member is erased. */
  person: Person | null;
  team: Team | null;
}

const NOT_IN_ENTRY = { quizId: true, characterId: true, weekPoints: true } as const;
const HAS_ANSWERED = { answered: { gt: 0 } } as const;
/** An erased member who has played still counts for their team, or erasing would be a way to sit out a hard round. */
export const IS_PLAYER = { OR: [HAS_ANSWERED, { team: { not: null }, characterId: { not: null } }] };

/** The one among `ids` that an erased member left in this quiz. */
export async function findOrphanedEntry(unit: Unit, quizId: string, ids: string[]): Promise<Entry | null> {
  const where = { id: { in: ids }, quizId, characterId: null };
  return (await unit.tables.quizPlayer.findFirst({ where, omit: NOT_IN_ENTRY })) as Entry | null;
}

export function findRunningEntries(unit: Unit, characterId: string): Promise<{ id: string; quizId: string }[]> {
  const where = { characterId, quiz: { endedAt: null } };
  return unit.tables.quizPlayer.findMany({ where, select: { id: true, quizId: true } });
}

export async function saveEntry(unit: Unit, quizId: string, characterId: string, entry: Entry): Promise<void> {
  const { id, ...values } = entry;
  const data = { ...values, characterId };
  // The row outlives an erasure, so its id must not lead back to the character.
  if (id === null) await insertRows(unit, 'QuizPlayer', [{ ...data, id: randomUUID(), quizId, weekPoints: 0 }]);
  else await updateRow(unit, 'QuizPlayer', id, data);
}

/** In the order of their ids: all of them, or one slice. */
export async function findPlayers(
  unit: Unit,
  quizId: string,
  slice?: { afterId: string; take: number },
): Promise<PlayerRecord[]> {
  const rows = await unit.tables.quizPlayer.findMany({
    where: { quizId, ...IS_PLAYER, ...(slice && { id: { gt: slice.afterId } }) },
    omit: { ...NOT_IN_ENTRY, seenRound: true },
    include: { character: { select: PERSON_COLUMNS } },
    orderBy: { id: 'asc' },
    take: slice?.take,
  });
  return rows.map(({ character, team, ...tally }) => ({
    ...tally,
    team: team as Team | null,
    person: character && personOf(character),
  }));
}

export function countErased(unit: Unit, quizId: string): Promise<number> {
  return unit.tables.quizPlayer.count({ where: { quizId, characterId: null } });
}

/** Whether anyone's latest answer was in `round`. */
export function anyoneLastAnswered(unit: Unit, quizId: string, round: number): Promise<boolean> {
  return exists(unit, { quizId, lastRound: round });
}

export function anyoneElsePlayed(unit: Unit, quizId: string, characterId: string): Promise<boolean> {
  return exists(unit, { quizId, ...HAS_ANSWERED, ...otherThan(characterId) });
}

/** Whether anyone from a quiz that ended in this one's channel at `since` or later has not answered in this one. */
export function anyoneYetToReturn(
  unit: Unit,
  { id, guildId, channelId }: GameRow,
  since: number,
  except: string,
): Promise<boolean> {
  return exists(unit, {
    quiz: { guildId, channelId, endedAt: { gte: new Date(since) } },
    character: { quizPlayers: { none: { quizId: id, ...HAS_ANSWERED } } },
    ...otherThan(except),
  });
}

function otherThan(characterId: string): Prisma.QuizPlayerWhereInput {
  return { characterId: { not: null }, AND: { characterId: { not: characterId } } };
}

async function exists(unit: Unit, where: Prisma.QuizPlayerWhereInput): Promise<boolean> {
  return (await unit.tables.quizPlayer.findFirst({ where, select: { id: true } })) !== null;
}
