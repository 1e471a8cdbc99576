import { advance, pageOfRaid, type Raid, restartClock } from '../../game/raid/raid.ts';
import { actionsIn } from '../../game/raid/raider.ts';
import { findRaidPlayers } from '../../store/raid/players.ts';
import { findRaid, type RaidGame, type RaidRecord, saveRaid } from '../../store/raid/raids.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import { endedNow } from '../ending.ts';
import type { PlainRefusal, Refusal } from '../refusal.ts';
import { payOut } from './pay-out.ts';

export type { RaidPlayer } from '../../store/raid/players.ts';
export type { RaidGame } from '../../store/raid/raids.ts';

export function onRaid<Result>(
  context: Context,
  actor: Actor,
  id: string,
  act: (unit: Unit, record: RaidRecord) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return context.store.run<Result | Refusal>(async (unit) => {
    const record = await findRaid(unit, id);
    return record?.guildId === actor.guildId ? act(unit, record) : { refused: 'gameGone' };
  });
}

export async function withPlayers(unit: Unit, record: RaidRecord): Promise<RaidGame> {
  return { ...record, players: record.raid.phase === 'acting' ? [] : await findRaidPlayers(unit, record.id) };
}

/** A refusal that links to the open round's board, and has it redrawn if it lags. Any other phase would take a read of every player. */
export function refuseWith(refused: PlainRefusal, record: RaidRecord): Refusal {
  return record.raid.phase === 'acting' ? { refused, game: { ...record, players: [] } } : { refused };
}

/** Stores the raid's next state. If that is its end, the rewards and the freed channel go with it. */
export async function commitRaid(unit: Unit, record: RaidRecord, raid: Raid, now: number): Promise<RaidGame> {
  const placed = pageOfRaid(raid) === pageOfRaid(record.raid) ? { raid } : onNewPage(record, raid);
  const times = raid.phase === 'ended' ? endedNow(now) : { dueAt: raid.deadline };
  const game = await withPlayers(unit, await saveRaid(unit, { ...record, ...placed, ...times }));
  return raid.phase === 'ended' ? payOut(unit, game, raid, now) : game;
}

/** A report stays in the channel as the raid's log. Any other message has buttons, and goes. */
function onNewPage({ raid: before, messageId }: RaidRecord, raid: Raid): Pick<RaidRecord, 'raid' | 'messageId'> {
  return { raid: { ...raid, spentMessageId: before.phase === 'report' ? null : messageId }, messageId: null };
}

export async function advanceRaid(unit: Unit, record: RaidRecord, now: number): Promise<RaidGame> {
  const { id, raid } = record;
  const actions = raid.phase === 'acting' ? actionsIn(raid.round, await findRaidPlayers(unit, id)) : [];
  return commitRaid(unit, record, advance(raid, actions, now), now);
}

export function restartRaidClock(unit: Unit, record: RaidRecord, now: number): Promise<RaidGame> {
  return commitRaid(unit, record, restartClock(record.raid, now), now);
}

/** A message is redrawn only for a newer version. An interrupted one is about to be redrawn anyway. */
export async function markChanged(unit: Unit, record: RaidRecord): Promise<RaidRecord> {
  return record.interrupted ? record : saveRaid(unit, record);
}
