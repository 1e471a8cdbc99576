import { type Asking, earliestRecentRound } from '../../game/quiz/quiz.ts';
import { NEW_TALLY } from '../../game/quiz/standings.ts';
import { type CharacterRecord, saveCharacter } from '../../store/character/characters.ts';
import { type Entry, findOrphanedEntry, saveEntry } from '../../store/quiz/players.ts';
import type { QuizRecord } from '../../store/quiz/quizzes.ts';
import type { Rivals } from '../../store/quiz/rivals.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import { remnantsOf } from '../privacy/limit.ts';
import { type Desk, loadDesk } from '../questions/desk.ts';
import type { Refusal } from '../refusal.ts';
import { quizEntryLimit } from './limit.ts';

/** A member, and their part in a quiz so far. */
export interface Entrant {
  record: QuizRecord;
  character: CharacterRecord;
  entry: Entry;
  rivals: Rivals[];
}

export function asEntrant<Result>(
  context: Context,
  actor: Actor,
  quizId: string,
  act: (unit: Unit, entrant: Entrant) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return context.store.run<Result | Refusal>(async (unit) => {
    const desk = await loadDesk(unit, actor, quizId);
    if (desk.quiz?.guildId !== actor.guildId) return { refused: 'gameGone' };
    return act(unit, await loadEntrant(unit, desk.quiz, desk, actor.at));
  });
}

/** `record` is the desk's quiz. */
export async function loadEntrant(
  unit: Unit,
  record: QuizRecord,
  { character, entry, rivals }: Desk,
  now: number,
): Promise<Entrant> {
  if (entry) return { record, character, entry, rivals };
  const ids = (await remnantsOf(unit, character, quizEntryLimit, now)).map(({ entryId }) => entryId);
  const left = ids.length > 0 ? await findOrphanedEntry(unit, record.id, ids) : null;
  return { record, character, rivals, entry: left ?? { ...NEW_TALLY, id: null, seenRound: 0, team: null } };
}

/** Notes that the member is at work on `round`, so that the next rounds do not close early on them. */
export async function attend(unit: Unit, { record, character, entry }: Entrant, round: number): Promise<void> {
  const isRecent = round >= earliestRecentRound(record.quiz) && round <= record.quiz.round;
  if (record.endedAt !== null || !isRecent || entry.seenRound >= round) return;
  if (!character.stored) await saveCharacter(unit, character);
  await saveEntry(unit, record.id, character.id, { ...entry, seenRound: round });
}

/** Whether any of them has played or opened a form lately, and is still to answer. */
export function anyoneAwaited(rivals: Rivals[], quiz: Asking): boolean {
  const since = earliestRecentRound(quiz);
  return rivals.some(({ lastRound, seenRound }) => Math.max(lastRound, seenRound) >= since && lastRound < quiz.round);
}

export function anyoneScoredBefore(rivals: Rivals[], round: number): boolean {
  return rivals.some(
    ({ lastRound, bestScore, bestScoreBefore }) => (lastRound === round ? bestScoreBefore : bestScore) > 0,
  );
}
