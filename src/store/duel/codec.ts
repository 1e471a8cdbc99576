import { z } from 'zod';
import { CLASS_IDS, FIRST_CLASS } from '../../game/duel/classes.ts';
import { CONDITION_IDS } from '../../game/duel/conditions.ts';
import { hurtType } from '../../game/duel/events.ts';
import { MOVE_IDS } from '../../game/duel/moves.ts';
import { hasNewerRules } from '../../game/duel/rules.ts';
import { type DuelState, WAIT_MS } from '../../game/duel/state.ts';
import { type DuelEvent, type Fighter, MODES, type Position, type TurnRecord } from '../../game/duel/types.ts';
import { ANY_FOE_IDS } from '../../game/tower/any-foe.ts';
import { defineCodec, randomStateSchema, UnreadableData } from '../codec.ts';
import { questionSchema } from '../questions/codec.ts';
import { runSchema } from '../spire/codec.ts';
import { foeOnFloor, upgradeState, upgradeTurn } from './format-1.ts';

const count = z.int().min(0);
const seat = z.literal([0, 1]);
const move = z.enum(MOVE_IDS);
const effect = z.enum(CONDITION_IDS);
const power = z.enum(['fast', 'full', 'fizzled']);

const event: z.ZodType<DuelEvent> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('attacked'),
    seat,
    move,
    power,
    damage: count,
    guarded: z.boolean(),
    ignited: z.boolean(),
  }),
  z.object({ type: z.literal('healed'), seat, move: move.optional(), power, amount: count }),
  z.object({ type: z.literal('guarded'), seat, power }),
  z.object({ type: z.literal(['used', 'missed']), seat, move, power }),
  z.object({ type: z.literal('manaChanged'), seat, amount: z.int(), effect: effect.optional() }),
  z.object({ type: z.literal(['effectHealed', 'effectSaved']), seat, effect, amount: count }),
  z.object({ type: z.literal(['effectStarted', 'effectEased']), seat, effect }),
  z.object({ type: z.literal('effectEnded'), seat, effect, cause: z.enum(['expired', 'cured', 'broken', 'ignited']) }),
  z.object({ type: z.literal('effectResisted'), seat, effect, cause: z.enum(['luck', ...CONDITION_IDS]) }),
  z.object({ type: z.enum(CONDITION_IDS.map(hurtType)), seat, damage: count }),
  z.object({ type: z.literal('turnLost'), seat, cause: z.enum(['clock', ...CONDITION_IDS]) }),
  z.object({ type: z.literal('forfeited'), seat }),
]);

const action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), seat, move, power }),
  z.object({ type: z.literal('miss'), seat }),
  z.object({ type: z.literal(['forfeit', 'putAway']), seat }),
]);

const fighter = z.object({
  health: count,
  mana: count,
  maxHealth: z.int().min(1),
  classId: z.enum(CLASS_IDS).default(FIRST_CLASS),
  moves: z.array(move).min(1),
  conditions: z.array(z.object({ id: effect, left: z.int().min(1) })),
  movesMade: count,
  missedInARow: count,
});

const position = z.object({
  mode: z.enum(MODES),
  turn: z.int().min(1),
  toMove: seat,
  fighters: z.tuple([fighter, fighter]),
  outcome: z
    .object({ winner: seat.nullable(), reason: z.enum(['knockout', 'turnLimit', 'forfeit', 'timeout', 'putAway']) })
    .nullable(),
});

export const duelStateCodec = defineCodec<DuelState>(
  'duel',
  position.extend({
    random: randomStateSchema,
    foe: z.enum(ANY_FOE_IDS).nullable(),
    spire: runSchema.optional(),
    turnMs: z.number().positive(),
    deadline: z.number(),
    warned: z.boolean(),
    givenBackMs: z.number(),
    strandedAt: z.number().nullable(),
    awaited: z.object({ seat, until: z.number() }).nullable(),
    graceMs: z.tuple([z.number(), z.number()]),
    sum: z.object({ move, question: questionSchema, askedAt: z.number(), bonusMs: count }).nullable(),
    lastSum: z
      .object({
        seat,
        question: questionSchema,
        given: z.string().nullable(),
        verdict: z.enum(['right', 'wrong', 'late']),
        elapsedMs: z.number(),
      })
      .nullable(),
    log: z.array(z.array(event)),
  }),
  [upgradeState],
);

/** Null before a challenge is accepted, and for newer rules, whose state may mean something else by the same names. */
export function readState(row: {
  state: string | null;
  rulesVersion: number;
  computer: string | null;
  towerFloor: number | null;
}): DuelState | null {
  if (row.state === null || hasNewerRules(row)) return null;
  const state = duelStateCodec.decode(row.state);
  if (!row.computer) return state;
  // Format 1 named no foe, and gave a fight against the computer the server's turn clock.
  return { ...state, foe: state.foe ?? (row.towerFloor === null ? null : foeOnFloor(row.towerFloor)), turnMs: WAIT_MS };
}

type FighterInLine = Omit<Fighter, 'classId' | 'moves'> & Partial<Pick<Fighter, 'classId' | 'moves'>>;
type TurnLine = Omit<TurnRecord, 'position'> & {
  position: Omit<Position, 'fighters'> & { fighters: [FighterInLine, FighterInLine] };
};

const fighterInLine = fighter.partial({ moves: true });
const turnLine = z.object({
  action: action.nullable(),
  events: z.array(event),
  position: position.extend({ fighters: z.tuple([fighterInLine, fighterInLine]) }),
});
const turnCodec = defineCodec<TurnLine>('turn', turnLine, [upgradeTurn]);

/** A line to append. Classes and moves never change in a duel, so only its opening has them. */
export function writeTurn(turn: TurnRecord): string {
  const inLine = (own: Fighter): FighterInLine =>
    turn.action ? { ...own, classId: undefined, moves: undefined } : own;
  const [first, second] = turn.position.fighters;
  return `${turnCodec.encode({ ...turn, position: { ...turn.position, fighters: [inLine(first), inLine(second)] } })}\n`;
}

export function readTurns(text: string): TurnRecord[] {
  const lines = text.split('\n').filter(Boolean).map(turnCodec.decode);
  return lines.map((line) => {
    const whole = (side: 0 | 1): Fighter => {
      const { moves, classId = FIRST_CLASS } = lines[0]?.position.fighters[side] ?? {};
      if (!moves) throw new UnreadableData('The stored turns of a duel cannot be read: the opening is missing');
      return { ...line.position.fighters[side], classId, moves };
    };
    return { ...line, position: { ...line.position, fighters: [whole(0), whole(1)] } };
  });
}

export const paidDuelCodec = defineCodec('paid duel', z.object({ duelId: z.string() }));

export const taperCodec = defineCodec('taper', z.object({ computerDay: count, computerDuels: count }));
