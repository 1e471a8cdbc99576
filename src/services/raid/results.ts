import type { Actor, Context } from '../context.ts';
import type { Refusal } from '../refusal.ts';
import { onRaid, type RaidGame, withPlayers } from './commit.ts';

export function showRaidResults(context: Context, actor: Actor, id: string): Promise<RaidGame | Refusal> {
  return onRaid<RaidGame>(context, actor, id, async (unit, record) =>
    record.endedAt === null ? { refused: 'raidNotOver' } : withPlayers(unit, record),
  );
}
