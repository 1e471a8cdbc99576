import { bossAfter } from '../../game/raid/bosses.ts';
import { end, newRaid, type RaidSettings } from '../../game/raid/raid.ts';
import { saveCharacter } from '../../store/character/characters.ts';
import { createRaid, type RaidRecord } from '../../store/raid/raids.ts';
import type { Unit } from '../../store/unit.ts';
import { refuseIfChannelTaken } from '../channel-hold.ts';
import { loadCharacter } from '../character/characters.ts';
import { type Actor, type Context, newId, type Venue } from '../context.ts';
import { isStarter, isStarterOrModerator, type Presser } from '../presser.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { advanceRaid, commitRaid, markChanged, onRaid, type RaidGame, refuseWith, withPlayers } from './commit.ts';
import { findOrSeat, savePartyMember } from './party.ts';

/** A countdown names this many. Past that it counts in steps of as many, so that a crowd causes few redraws. */
export const NAMED_IN_COUNTDOWN = 10;

export interface Joined {
  startsAt: number;
  /** The raid, if its countdown now lags. */
  changed: RaidGame[];
}

export function startRaid(context: Context, actor: Actor, settings: RaidSettings): Promise<RaidGame | Refusal> {
  return context.store.run((unit) => openRaid(context, unit, actor, settings));
}

/** The same topic, against the next boss once this one is beaten. */
export function repeatRaid(context: Context, actor: Actor, id: string): Promise<RaidGame | Refusal> {
  return onRaid(context, actor, id, (unit, { raid: { topic, boss, bossHealth } }) =>
    openRaid(context, unit, actor, { topic, boss: bossHealth === 0 ? bossAfter(boss) : boss }),
  );
}

/** Opens a raid for the member who asked, who joins it, or in a channel with no starter. A refusal has written nothing. */
export async function openRaid(
  context: Context,
  unit: Unit,
  from: Actor | Venue,
  settings: RaidSettings,
): Promise<RaidGame | Refusal> {
  const taken = await refuseIfChannelTaken(unit, from.channelId);
  if (taken) return taken;

  const starter = 'userId' in from ? await saveCharacter(unit, await loadCharacter(unit, from)) : null;
  const now = context.clock.now();
  const raid = newRaid(settings, context.newSeed(), now);
  const place = { guildId: from.guildId, channelId: from.channelId, messageId: null, locale: from.locale };
  const times = { dueAt: raid.deadline, interrupted: false, createdAt: now, endedAt: null };
  const starterId = starter?.id ?? null;
  const record: RaidRecord = { kind: 'raid', id: newId(), ...place, starterId, raid, version: 0, ...times };
  await createRaid(unit, record);
  const member = starter && (await findOrSeat(unit, record, starter, now));
  if (member && !isRefusal(member)) await savePartyMember(unit, member);
  return withPlayers(unit, record);
}

export function joinRaid(context: Context, actor: Actor, id: string): Promise<Joined | Refusal> {
  return onCountdown<Joined>(context, actor, id, async (unit, record) => {
    const member = await findOrSeat(unit, record, await loadCharacter(unit, actor), actor.at);
    if (isRefusal(member)) return member;
    await savePartyMember(unit, member);
    const { id: entryId, seat } = member.entry;
    const shows = entryId === null && (seat < NAMED_IN_COUNTDOWN || seat % NAMED_IN_COUNTDOWN === 0);
    const changed = shows ? [await withPlayers(unit, await markChanged(unit, record))] : [];
    return { startsAt: record.raid.deadline, changed };
  });
}

export function skipRaidCountdown(context: Context, actor: Presser, id: string): Promise<RaidGame | Refusal> {
  return onCountdown<RaidGame>(context, actor, id, async (unit, record) =>
    (await isStarter(unit, actor, record))
      ? advanceRaid(unit, record, context.clock.now())
      : { refused: 'onlyRaidStarter' },
  );
}

/** Once the fight is on it is the whole party's, and only `/admin stop` cuts it short. */
export function callOffRaid(context: Context, actor: Presser, id: string): Promise<RaidGame | Refusal> {
  return onCountdown<RaidGame>(context, actor, id, async (unit, record) =>
    (await isStarterOrModerator(unit, actor, record))
      ? commitRaid(unit, record, end(record.raid, 'cancelled'), context.clock.now())
      : { refused: 'onlyRaidStarterOrModerator' },
  );
}

function onCountdown<Result>(
  context: Context,
  actor: Actor,
  id: string,
  act: (unit: Unit, record: RaidRecord) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return onRaid<Result>(context, actor, id, async (unit, record) => {
    if (record.raid.phase === 'countdown') return act(unit, record);
    return refuseWith(record.endedAt === null ? 'raidStarted' : 'raidOver', record);
  });
}
