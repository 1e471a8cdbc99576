import { DAY, HOUR } from '../../game/time.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { type Codec, UnreadableData } from '../../store/codec.ts';
import { findRemnants, type RemnantRow } from '../../store/privacy/remnants.ts';
import type { Unit } from '../../store/unit.ts';

/** As the privacy page promises. The day on which the clocks go back has 25 hours. */
export const LONGEST_REMNANT_MS = DAY + HOUR;

/** What a limit must remember of an erased member: counts, times and ids of games, but no name and no user id. */
export interface Remnant<Value> {
  value: Value;
  /** When the limit would have lifted anyway. A later time is cut to `LONGEST_REMNANT_MS` from now. */
  until: number;
}

/** A limit on play that erasure must not lift. List it in `limits.ts`. */
export interface Limit<Value extends object> {
  /** Stored and exported, so never rename it. */
  name: string;
  codec: Codec<Value>;
  /** Runs just before the character is deleted, after its duel was forfeited. What earlier erasures left stays. */
  leave(unit: Unit, character: CharacterRecord, now: number): Promise<Remnant<Value>[]>;
  /**
   * For a limit that lives in the character's columns: puts it back on the new one, before anything reads it. The next
   * `leave` then replaces the remnant. Any other limit asks `remnantsOf`.
   */
  restore?(character: CharacterRecord, value: Value): CharacterRecord;
}

/** What the member's earlier characters left for `limit`. It makes a query only for one who was erased in the last day. */
export async function remnantsOf<Value extends object>(
  unit: Unit,
  character: CharacterRecord,
  limit: Limit<Value>,
  now: number,
): Promise<Value[]> {
  if (character.remnantsUntil === null || character.remnantsUntil <= now) return [];
  return valuesFor(limit, await findRemnants(unit, character, now));
}

/** A damaged remnant is passed over: it lapses within a day. */
export function valuesFor<Value extends object>({ name, codec }: Limit<Value>, rows: RemnantRow[]): Value[] {
  return rows.flatMap(({ limit, value }) => {
    try {
      return limit === name ? [codec.decode(value)] : [];
    } catch (error) {
      if (error instanceof UnreadableData) return [];
      throw error;
    }
  });
}
