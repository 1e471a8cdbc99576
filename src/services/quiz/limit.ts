import { HOUR } from '../../game/time.ts';
import { entryRemnantCodec } from '../../store/quiz/codec.ts';
import { findRunningEntries } from '../../store/quiz/players.ts';
import type { Limit } from '../privacy/limit.ts';

/** Twice as long as the longest quiz. */
const KEPT_MS = 2 * HOUR;

/** A member who is erased and comes back to the same quiz takes up their old row: one try a round, and one player. */
export const quizEntryLimit: Limit<{ entryId: string }> = {
  name: 'quizEntry',
  codec: entryRemnantCodec,
  leave: async (unit, character, now) =>
    (await findRunningEntries(unit, character.id)).map(({ id }) => ({ value: { entryId: id }, until: now + KEPT_MS })),
};
