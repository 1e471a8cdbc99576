import type { Unit } from '../store/unit.ts';
import type { Context } from './context.ts';

/** How many rows one unit reads. A duel is many times heavier than any other row. */
export const SLICE = { rows: 500, duels: 50 } as const;

/** Reads a long list one unit at a time, so that other players' actions get in between. An empty slice ends it. */
export async function readInSlices<Row>(
  context: Context,
  readAfter: (unit: Unit, last: Row | undefined) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const slice = await context.store.run((unit) => readAfter(unit, rows.at(-1)));
    if (slice.length === 0) return rows;
    rows.push(...slice);
  }
}
