import { end, pageOfRaid } from '../../game/raid/raid.ts';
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
  wake: async (unit, record, now) => ({
    game: await (record.interrupted ? restartRaidClock : advanceRaid)(unit, record, now),
  }),
  restartClock: restartRaidClock,
  abandon: (unit, record, now) => commitRaid(unit, record, end(record.raid, 'cancelled'), now),
  pageOf: ({ raid }) => pageOfRaid(raid),
  spentMessageOf: ({ raid }) => raid.spentMessageId,
  deleteExpired: (unit, shards, now) => deleteUnplayedRaids(unit, shards, now - KEEP_UNPLAYED_MS, RAIDS_IN_A_SLICE),
};
