import { z } from 'zod';
import { DECIDED_BY } from '../../game/tournament/bracket.ts';
import {
  TOURNAMENT_ENDINGS,
  TOURNAMENT_MODES,
  TOURNAMENT_PLAYERS,
  type Tournament,
} from '../../game/tournament/tournament.ts';
import { defineCodec } from '../codec.ts';

const seed = z.int().min(0);

const match = z.object({
  deadline: z.number().nullable(),
  ready: z.array(seed),
  duelId: z.string().nullable(),
  isReplay: z.boolean(),
  isExtended: z.boolean(),
  result: z.object({ winner: seed.nullable(), by: z.enum(DECIDED_BY) }).nullable(),
});

const bracket = z
  .object({ players: z.int().min(TOURNAMENT_PLAYERS.min).max(TOURNAMENT_PLAYERS.max), matches: z.array(match) })
  .refine(({ players, matches }) => Math.log2(matches.length + 1) === Math.ceil(Math.log2(players)), {
    path: ['matches'],
  });

export const tournamentCodec = defineCodec<Tournament>(
  'tournament',
  z.object({
    mode: z.enum(TOURNAMENT_MODES),
    countdownMs: z.number(),
    startsAt: z.number(),
    bracket: bracket.nullable(),
    ending: z.enum(TOURNAMENT_ENDINGS).nullable(),
    page: z.int().min(0),
    spentMessageId: z.string().nullable(),
    pingRoleId: z.string().nullable(),
    isFirstTitle: z.boolean(),
  }),
);

export const titleRemnantCodec = defineCodec('title', z.object({ day: z.int(), prizes: z.int().min(0) }));
