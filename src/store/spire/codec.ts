import { z } from 'zod';
import { RELIC_IDS } from '../../game/spire/relics.ts';
import type { Run } from '../../game/spire/run.ts';
import { TWIST_IDS } from '../../game/spire/twists.ts';
import { defineCodec } from '../codec.ts';

const relics = z.array(z.enum(RELIC_IDS));

export const runSchema: z.ZodType<Run> = z.object({
  week: z.int(),
  twist: z.enum(TWIST_IDS),
  number: z.int().min(1),
  relics,
  offer: relics,
});

export const runsRemnantCodec = defineCodec('count of a day’s runs', z.object({ day: z.int(), runs: z.int().min(0) }));
