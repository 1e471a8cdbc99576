import {
  findPlayedQuizzesAfter,
  findStartedQuizzesAfter,
  type PlayedQuizRow,
  type QuizRow,
} from '../../store/quiz/history.ts';
import { findRunningEntries } from '../../store/quiz/players.ts';
import { findQuiz, saveQuiz } from '../../store/quiz/quizzes.ts';
import type { Unit } from '../../store/unit.ts';
import type { Erasure, LongExportField } from '../privacy/feature-data.ts';
import { readInSlices, SLICE } from '../slices.ts';
import { type QuizGame, withStandings } from './commit.ts';

export const quizzesPlayedField: LongExportField = {
  tables: ['QuizPlayer'],
  read: ({ context, character }) =>
    readInSlices<PlayedQuizRow>(context, (unit, last) =>
      findPlayedQuizzesAfter(unit, character.id, last?.quiz.id ?? '', SLICE.rows),
    ),
};

export const quizzesStartedField: LongExportField = {
  tables: ['Quiz'],
  read: ({ context, character }) =>
    readInSlices<QuizRow>(context, (unit, last) =>
      findStartedQuizzesAfter(unit, character.id, last?.id ?? '', SLICE.rows),
    ),
};

/** Takes the member's name off a countdown's teams. */
export const quizErasure: Erasure = {
  release: (unit, { characterId }) => redrawRosters(unit, characterId),
};

/** The countdowns that name the character, each made new enough to be redrawn. An interrupted one is about to be anyway. */
export async function redrawRosters(unit: Unit, characterId: string): Promise<QuizGame[]> {
  const changed: QuizGame[] = [];
  for (const { quizId } of await findRunningEntries(unit, characterId)) {
    const record = await findQuiz(unit, quizId);
    if (record?.quiz.phase === 'countdown' && !record.interrupted)
      changed.push(await withStandings(unit, await saveQuiz(unit, record)));
  }
  return changed;
}
