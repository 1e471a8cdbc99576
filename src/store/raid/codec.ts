import { z } from 'zod';
import { TOPICS } from '../../game/questions/types.ts';
import { BOSS_IDS, INTENT_IDS, RAID_MOVES } from '../../game/raid/bosses.ts';
import { RAID_ENDINGS, type Raid } from '../../game/raid/raid.ts';
import type { RaidSum } from '../../game/raid/raider.ts';
import { defineCodec, randomStateSchema } from '../codec.ts';
import { questionSchema } from '../questions/codec.ts';

const count = z.int().min(0);

const clash = z.object({ dealt: count, healed: count, blocked: count, taken: count, drained: count });

const progress = z.object({
  boss: z.enum(BOSS_IDS),
  round: count,
  intent: z.enum(INTENT_IDS),
  bossHealth: count,
  partyHealth: count,
  topic: z.enum(TOPICS),
  scheduled: z.object({ roleId: z.string().nullable(), countdownMs: count }).nullable(),
  random: randomStateSchema,
  deadline: z.number(),
  silences: count,
  previous: clash.nullable(),
  spentMessageId: z.string().nullable(),
});

export const raidCodec = defineCodec<Raid>(
  'raid',
  z.discriminatedUnion('phase', [
    progress.extend({ phase: z.literal('countdown') }),
    progress.extend({ phase: z.literal('acting') }),
    progress.extend({ phase: z.literal('report'), clash }),
    progress.extend({ phase: z.literal('ended'), ending: z.enum(RAID_ENDINGS), clash: clash.nullable() }),
  ]),
);

export const raidSumCodec = defineCodec<RaidSum>(
  'raid sum',
  z.object({ question: questionSchema, askedAt: z.number(), step: count, move: z.enum(RAID_MOVES), round: count }),
);

export const raidEntryRemnantCodec = defineCodec('raid entry', z.object({ entryId: z.string() }));

export const raidPrizeRemnantCodec = defineCodec(
  'raid prize',
  z.object({ raidId: z.string(), day: z.int(), prize: count }),
);
