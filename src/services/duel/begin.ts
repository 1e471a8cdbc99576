import { RULES_VERSION } from '../../game/duel/moves.ts';
import { type DuelSetup, startDuel } from '../../game/duel/rules.ts';
import { type DuelState, openState, TURN_SECONDS, WAIT_MS } from '../../game/duel/state.ts';
import type { Mode, Position } from '../../game/duel/types.ts';
import { SECOND } from '../../game/time.ts';
import { type CharacterRecord, personOf, saveCharacter } from '../../store/character/characters.ts';
import { createDuel, findChallenges, saveDuel } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import { saveSeats } from '../../store/duel/seats.ts';
import { findSettings } from '../../store/guilds.ts';
import type { Unit } from '../../store/unit.ts';
import { type Actor, type Context, newId } from '../context.ts';
import { classesIn } from './classes.ts';
import { callOff, withState } from './commit.ts';
import { seatOf } from './seats.ts';

type Terms = { mode: Mode } & Partial<
  Pick<
    DuelRecord,
    'rated' | 'friendly' | 'invitedUserId' | 'computer' | 'towerFloor' | 'tournamentId' | 'locale' | 'dueAt'
  >
>;

export interface Opening
  extends Pick<DuelSetup, 'vitals' | 'foeMaxHealth' | 'sides'>,
    Partial<Pick<DuelState, 'foe' | 'spire'>> {
  /** The position of a fight that was called off, to go on from. */
  resumed?: Position;
}

/** Every duel starts as a challenge from seat 0. The computer accepts at once. */
export async function createChallenge(
  unit: Unit,
  actor: Actor,
  challenger: CharacterRecord,
  terms: Terms,
): Promise<DuelRecord> {
  const duel: DuelRecord = {
    kind: 'duel',
    id: newId(),
    guildId: actor.guildId,
    channelId: actor.channelId,
    messageId: null,
    locale: actor.locale,
    status: 'challenge',
    rated: false,
    friendly: false,
    invitedUserId: null,
    computer: null,
    towerFloor: null,
    tournamentId: null,
    rulesVersion: RULES_VERSION,
    state: null,
    seats: [
      { person: personOf(await saveCharacter(unit, challenger)), result: null },
      { person: null, result: null },
    ],
    version: 0,
    dueAt: null,
    interrupted: false,
    createdAt: actor.at,
    endedAt: null,
    ...terms,
  };
  await createDuel(unit, duel);
  await saveSeats(unit, duel);
  return duel;
}

export async function begin(
  context: Context,
  unit: Unit,
  challenge: DuelRecord,
  { foe, spire, resumed, sides, ...wounds }: Opening = {},
): Promise<DuelRecord> {
  const now = context.clock.now();
  const turnMs = challenge.computer ? WAIT_MS : await turnMsIn(unit, challenge.guildId);
  const random = context.newSeed();
  const [first, second] = await classesIn(context, unit, challenge);
  const opening = startDuel({
    mode: challenge.mode,
    random,
    ...wounds,
    sides: [
      { classId: first, ...sides?.[0] },
      { classId: second, ...sides?.[1] },
    ],
  });
  const { state, turn } = openState({ ...opening, ...resumed }, turnMs, now, foe);
  const duel = withState({ ...challenge, status: 'live', invitedUserId: null }, { ...state, spire }, now);
  await saveSeats(unit, duel);
  const begun = await saveDuel(unit, duel, turn);
  await supersedeChallenges(unit, begun, now);
  return begun;
}

/** Calls off the challenges that the duel rules out. Someone who only fights the computer can still be asked. */
async function supersedeChallenges(unit: Unit, duel: DuelRecord, now: number): Promise<void> {
  const isPlayer = (userId?: string | null): boolean => !!userId && seatOf(duel, userId) !== null;
  for (const challenge of await findChallenges(unit, duel.guildId)) {
    const [fromPlayer, toPlayer] = [isPlayer(challenge.seats[0].person?.userId), isPlayer(challenge.invitedUserId)];
    if (!fromPlayer && (!toPlayer || duel.computer)) continue;
    // Between the two players it has had its answer, and so starts no cooldown.
    const invitedUserId = fromPlayer && toPlayer ? null : challenge.invitedUserId;
    const ended = await callOff(unit, { ...challenge, invitedUserId }, 'superseded', now);
    // Due at once, since no reply rewrites its message.
    await saveDuel(unit, { ...ended, dueAt: now });
  }
}

async function turnMsIn(unit: Unit, guildId: string): Promise<number> {
  return ((await findSettings(unit, guildId))?.turnSeconds ?? TURN_SECONDS.usual) * SECOND;
}
