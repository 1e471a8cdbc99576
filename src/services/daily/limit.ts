import { coversToday } from '../../game/daily/daily.ts';
import { dailyRemnantCodec } from '../../store/daily/codec.ts';
import { findDaily } from '../../store/daily/dailies.ts';
import { dayIn } from '../../store/guilds.ts';
import { type Limit, LONGEST_REMNANT_MS } from '../privacy/limit.ts';

/** One go a day. It is kept past midnight, since a change of zone can make the day longer. */
export const dailyLimit: Limit<{ day: number }> = {
  name: 'daily',
  codec: dailyRemnantCodec,
  async leave(unit, { id, guildId, streakDay }, now) {
    const day = (await findDaily(unit, id))?.day ?? streakDay;
    return coversToday(day, await dayIn(unit, guildId, now))
      ? [{ value: { day }, until: now + LONGEST_REMNANT_MS }]
      : [];
  },
};
