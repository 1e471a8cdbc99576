import { end } from '../../game/raid/raid.ts';
import { DAY } from '../../game/time.ts';
import { findRaid, findUnfinishedRaids, type RaidGame, type RaidRecord } from '../../store/raid/raids.ts';
import { deleteUnplayedRaids } from '../../store/raid/retention.ts';
import type { Lifecycle } from '../lifecycle.ts';
import { advanceRaid, commitRaid, restartRaidClock, withPlayers } from './commit.ts';

const KEEP_UNPLAYED_MS = DAY;
const RAIDS_IN_A_SLICE = 100;

export const raidLifecycle: Lifecycle<RaidGame, RaidRecord> = {
  load: findRaid,
  findUnfinished: findUnfinishedRaids,
  toShown: withPlayers,
  async wake(unit, record, now) {
    if (record.interrupted) return { game: await restartRaidClock(unit, record, now) };
    const spentMessageId = record.raid.phase === 'countdown' ? record.messageId : null;
    return { game: await advanceRaid(unit, record, now), spentMessageId };
  },
  restartClock: restartRaidClock,
  abandon: (unit, record, now) => commitRaid(unit, record, end(record.raid, 'cancelled'), now),
  pageOf: ({ raid }) => raid.round,
  deleteExpired: (unit, shards, now) => deleteUnplayedRaids(unit, shards, now - KEEP_UNPLAYED_MS, RAIDS_IN_A_SLICE),
};
