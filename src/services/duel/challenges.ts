import { PAIR_DUELS_A_DAY } from '../../game/duel/rewards.ts';
import { otherSeat } from '../../game/duel/rules.ts';
import { CHALLENGE_MS } from '../../game/duel/state.ts';
import type { ComputerDifficulty, Mode } from '../../game/duel/types.ts';
import { type CharacterRecord, findCharacter, personOf, saveCharacter } from '../../store/character/characters.ts';
import { findCooldown } from '../../store/duel/cooldowns.ts';
import { findChallenge, findLiveDuel } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import { isOccupied } from '../../store/duel/seats.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context } from '../context.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { type Climbing, climb } from '../tower/climb.ts';
import { begin, createChallenge } from './begin.ts';
import { callOff } from './commit.ts';
import { withComputerReply } from './computer.ts';
import { countPaidDuels } from './limits.ts';
import { loadDuel, seatOf } from './seats.ts';

export type Opponent = { kind: 'computer' } | { kind: 'anyone' } | { kind: 'member'; userId: string };

export interface DuelTerms {
  opponent: Opponent;
  mode?: Mode;
  difficulty?: ComputerDifficulty;
  rated?: boolean;
}

/** Returns the new challenge or duel, or the member's present duel if it is the one that they ask for. */
export async function requestDuel(context: Context, actor: Actor, terms: DuelTerms): Promise<DuelRecord | Refusal> {
  const result = await context.store.run<DuelRecord | Refusal>(async (unit) => {
    const character = await loadCharacter(unit, actor);
    const duel = await findLiveDuel(unit, character.id);
    if (!duel) return challenge(context, unit, actor, character, terms);
    return asksFor(duel, actor, terms) ? duel : { refused: 'seatTaken', wanted: 'duel', duel };
  });
  return withComputerReply(context, result);
}

/** A bare `/duel` means whichever duel the member is in. */
function asksFor(duel: DuelRecord, actor: Actor, { opponent, mode, difficulty }: DuelTerms): boolean {
  if (opponent.kind === 'anyone' || (mode ?? duel.mode) !== duel.mode) return false;
  if (opponent.kind === 'member') return opponent.userId !== actor.userId && seatOf(duel, opponent.userId) !== null;
  if (!mode && !difficulty) return true;
  return duel.computer !== null && duel.towerFloor === null && (difficulty ?? duel.computer) === duel.computer;
}

export function acceptChallenge(context: Context, actor: Actor, id: string): Promise<DuelRecord | Refusal> {
  return context.store.run(async (unit) => {
    const duel = await loadChallenge(unit, actor, id);
    return isRefusal(duel) ? duel : accept(context, unit, duel, await loadCharacter(unit, actor));
  });
}

/** The invited member declines; the challenger withdraws. */
export function declineChallenge(context: Context, actor: Actor, id: string): Promise<DuelRecord | Refusal> {
  return context.store.run<DuelRecord | Refusal>(async (unit) => {
    const duel = await loadChallenge(unit, actor, id);
    if (isRefusal(duel)) return duel;
    if (seatOf(duel, actor.userId) === 0) return callOff(unit, duel, 'withdrawn', actor.at);
    if (duel.invitedUserId !== actor.userId) return { refused: 'challengeNotForYou' };
    return callOff(unit, duel, 'declined', actor.at);
  });
}

/** The same terms again. */
export async function requestRematch(context: Context, actor: Actor, id: string): Promise<Climbing | Refusal> {
  const result = await context.store.run<Climbing | Refusal>(async (unit) => {
    const last = await loadDuel(unit, actor, id);
    if (isRefusal(last)) return last;
    const seat = seatOf(last, actor.userId);
    if (seat === null) return { refused: 'notYourDuel' };
    const character = await loadCharacter(unit, actor);
    const duel = await findLiveDuel(unit, character.id);
    if (duel) return { refused: 'seatTaken', wanted: 'duel', duel };
    if (last.towerFloor !== null) {
      // After a win the button reads Next floor.
      const isBehind = last.state?.outcome?.winner !== 0 && last.towerFloor <= character.floorsCleared;
      return isBehind ? { refused: 'floorBehind' } : climb(context, unit, actor, character);
    }

    const { mode, friendly, computer } = last;
    if (computer) {
      return challenge(context, unit, actor, character, { opponent: { kind: 'computer' }, mode, difficulty: computer });
    }
    const rival = last.seats[otherSeat(seat)].person;
    if (!rival) return { refused: 'opponentGone' };
    return challenge(context, unit, actor, character, {
      opponent: { kind: 'member', userId: rival.userId },
      mode,
      rated: !friendly,
    });
  });
  return isRefusal(result) || result.kind === 'reward' ? result : withComputerReply(context, result);
}

async function challenge(
  context: Context,
  unit: Unit,
  actor: Actor,
  character: CharacterRecord,
  { opponent, mode = 'tactics', difficulty, rated = true }: DuelTerms,
): Promise<DuelRecord | Refusal> {
  if (opponent.kind === 'computer') {
    const computer = difficulty ?? (character.beatComputer ? 'normal' : 'easy');
    return begin(context, unit, await createChallenge(unit, actor, character, { mode, computer }));
  }

  const { guildId, at } = actor;
  const invitedUserId = opponent.kind === 'member' ? opponent.userId : null;
  if (invitedUserId === actor.userId) return { refused: 'duelWithSelf' };
  const friendly = !rated && mode === 'tactics';
  const rival = invitedUserId && (await loadCharacter(unit, { guildId, userId: invitedUserId, displayName: '', at }));
  if (rival) {
    // When each asks the other for the same duel, the second request accepts the first.
    const crossed = await findChallenge(unit, { guildId, characterId: rival.id }, actor.userId);
    if (crossed?.mode === mode && crossed.friendly === friendly && isOpen(crossed, at)) {
      return accept(context, unit, crossed, character);
    }
    // A fight against the computer can wait all day, so it is no reason not to be asked.
    if ((await findLiveDuel(unit, rival.id))?.computer === null) return { refused: 'opponentDuelling' };
    const allowedAt = await findCooldown(unit, { guildId, fromUserId: actor.userId, toUserId: rival.userId }, at);
    if (allowedAt) return { refused: 'challengeTooSoon', allowedAt };
  }
  const waiting = await findChallenge(unit, { guildId, characterId: character.id }, invitedUserId);
  if (waiting) return { refused: 'alreadyChallenged', game: waiting };
  return createChallenge(unit, actor, character, {
    mode,
    rated: rated && mode === 'tactics' && (!rival || (await pairCanBeRated(unit, character, rival, at))),
    friendly,
    invitedUserId,
    dueAt: at + CHALLENGE_MS,
  });
}

/** A challenge must not promise a rating that the pair's daily limit would then withhold. */
async function pairCanBeRated(unit: Unit, one: CharacterRecord, other: CharacterRecord, now: number): Promise<boolean> {
  return (await countPaidDuels(unit, one, other, now)) < PAIR_DUELS_A_DAY;
}

async function accept(
  context: Context,
  unit: Unit,
  duel: DuelRecord,
  character: CharacterRecord,
): Promise<DuelRecord | Refusal> {
  const [challenger] = duel.seats;
  const rival = challenger.person && (await findCharacter(unit, duel.guildId, challenger.person.userId));
  if (!rival) return { refused: 'opponentGone' };
  if (rival.id === character.id) return { refused: 'ownChallenge' };
  if ((duel.invitedUserId ?? character.userId) !== character.userId) return { refused: 'challengeNotForYou' };
  const own = await findLiveDuel(unit, character.id);
  if (own) return { refused: 'seatTaken', wanted: 'duel', duel: own };
  if (await isOccupied(unit, rival.id)) return { refused: 'opponentDuelling' };
  const person = personOf(await saveCharacter(unit, character));
  // Checked again, since the pair of an open challenge is known only now.
  const rated = duel.rated && (await pairCanBeRated(unit, rival, character, context.clock.now()));
  return begin(context, unit, { ...duel, rated, seats: [challenger, { person, result: null }] });
}

async function loadChallenge(unit: Unit, actor: Actor, id: string): Promise<DuelRecord | Refusal> {
  const duel = await loadDuel(unit, actor, id);
  if (isRefusal(duel)) return duel;
  return isOpen(duel, actor.at) ? duel : { refused: 'challengeOver', game: duel };
}

function isOpen({ status, createdAt }: DuelRecord, at: number): boolean {
  return status === 'challenge' && at <= createdAt + CHALLENGE_MS;
}
