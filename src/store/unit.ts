import type { Alarm } from './alarm.ts';
import { UnreadableData } from './codec.ts';
import type { Direct } from './database/direct.ts';
import type { Character, Miss, Prisma, Skill } from './generated/sqlite/client.ts';
import type { MemberHasher } from './privacy/member-hash.ts';
import type { ServerCache } from './server-cache.ts';

/** What a unit of work hands to the store's queries. It is valid only until the work returns. */
export interface Unit {
  readonly tables: Prisma.TransactionClient;
  /** The same transaction, for hot paths. */
  readonly direct: Direct;
  readonly readAhead: ReadAhead;
  readonly servers: ServerCache;
  readonly jobAlarm: Alarm;
  readonly gameAlarm: Alarm;
  readonly hashMember: MemberHasher;
}

/** Reads many records of one sort in one query. */
export interface BatchReader<Row extends { id: string } = { id: string }> {
  find(unit: Unit, ids: string[]): Promise<Row[]>;
  /** The characters whose columns the record repeats. */
  charactersIn(row: Row): (string | undefined)[];
}

/** A record that a unit is going to load. */
export interface Wanted {
  reader: BatchReader;
  id: string;
}

/** Records read once for a whole batch. A write forgets those that it outdates, so that later units read them afresh. */
export class ReadAhead {
  /** By id, as last read or saved. A save writes only the columns that differ from it. */
  readonly characters = new Map<string, Character>();
  /** All of a character's, by its id. Their writes keep these two in step, since an answer reads them again. */
  readonly skills = new Map<string, Omit<Skill, 'characterId'>[]>();
  readonly misses = new Map<string, Omit<Miss, 'characterId'>[]>();
  /** The characters that are known to be in no live duel. */
  readonly unseated = new Set<string>();
  readonly #entries = new Map<string, { reader: BatchReader; row: { id: string } }>();

  /** One query for each reader. */
  async fill(unit: Unit, wanted: Wanted[]): Promise<void> {
    for (const reader of new Set(wanted.map((one) => one.reader))) {
      const ids = wanted.filter((one) => one.reader === reader).map(({ id }) => id);
      const rows = await reader.find(unit, ids).catch((error: unknown) => {
        // Each unit then reads its own record, and only the one that needs the bad row meets it.
        if (error instanceof UnreadableData) return [];
        throw error;
      });
      for (const row of rows) this.#entries.set(row.id, { reader, row });
    }
  }

  get<Row extends { id: string }>(reader: BatchReader<Row>, id: string): Row | undefined {
    const entry = this.#entries.get(id);
    return entry?.reader === reader ? (entry.row as Row) : undefined;
  }

  forget(id: string): void {
    this.#entries.delete(id);
  }

  forgetCharacter(characterId: string): void {
    for (const [id, { reader, row }] of this.#entries) {
      if (reader.charactersIn(row).includes(characterId)) this.#entries.delete(id);
    }
  }

  forgetAll(): void {
    for (const known of [this.#entries, this.characters, this.skills, this.misses, this.unseated]) known.clear();
  }
}
