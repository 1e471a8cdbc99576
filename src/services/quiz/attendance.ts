import { type Asking, earliestRecentRound } from '../../game/quiz/quiz.ts';
import { NEW_TALLY } from '../../game/quiz/standings.ts';
import { type CharacterRecord, saveCharacter } from '../../store/character/characters.ts';
import { anyoneStillToAnswer, type Entry, findEntry, findOrphanedEntry, saveEntry } from '../../store/quiz/players.ts';
import type { QuizRecord } from '../../store/quiz/quizzes.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context } from '../context.ts';
import { remnantsOf } from '../privacy/limit.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { loadQuiz } from './commit.ts';
import { quizEntryLimit } from './limit.ts';

/** A member, and their part in a quiz so far. */
export interface Entrant {
  record: QuizRecord;
  character: CharacterRecord;
  entry: Entry;
}

export function asEntrant<Result>(
  context: Context,
  actor: Actor,
  quizId: string,
  act: (unit: Unit, entrant: Entrant) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return context.store.run(async (unit) => {
    const record = await loadQuiz(unit, actor, quizId);
    if (isRefusal(record)) return record;
    return act(unit, await loadEntrant(unit, record, await loadCharacter(unit, actor), actor.at));
  });
}

export async function loadEntrant(
  unit: Unit,
  record: QuizRecord,
  character: CharacterRecord,
  now: number,
): Promise<Entrant> {
  const own = character.stored ? await findEntry(unit, record.id, character.id) : null;
  if (own) return { record, character, entry: own };
  const ids = (await remnantsOf(unit, character, quizEntryLimit, now)).map(({ entryId }) => entryId);
  const left = ids.length > 0 ? await findOrphanedEntry(unit, record.id, ids) : null;
  return { record, character, entry: left ?? { ...NEW_TALLY, id: null, seenRound: 0, team: null } };
}

/** Notes that the member is at work on `round`, so that the next rounds do not close early on them. */
export async function attend(unit: Unit, { record, character, entry }: Entrant, round: number): Promise<void> {
  const isRecent = round >= earliestRecentRound(record.quiz) && round <= record.quiz.round;
  if (record.endedAt !== null || !isRecent || entry.seenRound >= round) return;
  if (!character.stored) await saveCharacter(unit, character);
  await saveEntry(unit, record.id, character.id, { ...entry, seenRound: round });
}

/** Whether anyone, leaving out the character `except`, has played or opened a form lately and is still to answer. */
export function anyoneAwaited(unit: Unit, quizId: string, quiz: Asking, except?: string): Promise<boolean> {
  return anyoneStillToAnswer(unit, quizId, { since: earliestRecentRound(quiz), open: quiz.round }, except);
}
