import { slipBehind } from '../../game/questions/working.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { type AnswerRecord, findAnswers } from '../../store/questions/answers.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context } from '../context.ts';
import { inOpenRounds } from '../quiz/open-rounds.ts';
import { SLICE } from '../slices.ts';

export interface PastAnswer extends AnswerRecord {
  /** The member may not see the solution yet: others can still answer the quiz round, or homework holds it back. */
  withheld: boolean;
}

export async function loadAnswers(
  unit: Unit,
  owner: CharacterRecord,
  { first, last }: { first: number; last: number },
  now: number,
): Promise<PastAnswer[]> {
  const records = await findAnswers(unit, owner.id, first, last);
  const stillOpen = await inOpenRounds(unit, owner.guildId, records);
  return records.map((record) => ({
    ...record,
    withheld: stillOpen.includes(record) || (record.solutionAt ?? now) > now,
  }));
}

/** Oldest first. It goes by number, since an answer that was set aside leaves a gap. */
export async function* readAllAnswers(context: Context, owner: CharacterRecord): AsyncGenerator<PastAnswer[]> {
  for (let read = 0; read < owner.answered; read += SLICE.rows) {
    const range = { first: read + 1, last: Math.min(owner.answered, read + SLICE.rows) };
    yield await context.store.run((unit) => loadAnswers(unit, owner, range, context.clock.now()));
  }
}

/** Null while the solution is withheld, since the slip would give it away. */
export function slipIdOf({ question, given, withheld }: PastAnswer): string | null {
  return withheld ? null : (slipBehind(question, given)?.id ?? null);
}

/** A number where one holds the value exactly, as `-40` or `0.6`. Otherwise its text, as `3/4`. */
export function exactValue(spelled: string): number | string {
  return Number.isFinite(Number(spelled)) && `${Number(spelled)}` === spelled ? Number(spelled) : spelled;
}
