import { findCharacter, findOwnerId, nameOf } from '../../store/character/characters.ts';
import { isOccupied } from '../../store/duel/seats.ts';
import type { GameRef } from '../../store/games.ts';
import type { Game } from '../../store/kinds.ts';
import { deleteCharacter, deleteErasedSlice } from '../../store/privacy/erasures.ts';
import { StoreUnavailable } from '../../store/queue.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import { duelErasure } from '../duel/personal-data.ts';
import { homeworkErasure } from '../homework/personal-data.ts';
import { lifecycleOf } from '../kinds.ts';
import { quizErasure } from '../quiz/personal-data.ts';
import { raidErasure } from '../raid/personal-data.ts';
import type { Refusal } from '../refusal.ts';
import { rewardErasure } from '../reward/personal-data.ts';
import { tournamentErasure } from '../tournament/personal-data.ts';
import type { Erased, Erasure } from './feature-data.ts';
import { leaveRemnants } from './limits.ts';

const ERASURES: Erasure[] = [duelErasure, quizErasure, raidErasure, tournamentErasure, homeworkErasure, rewardErasure];

/** Stands for the character of a member whose only trace is a challenge to them. */
const NO_CHARACTER = 'none';

/** What a confirmation is about. It names the character, so that it cannot erase one made later. */
export interface Erasable {
  characterId: string;
  name: string | null;
  duelling: boolean;
}

export function considerErasure(context: Context, actor: Actor, userId: string): Promise<Erasable | Refusal> {
  return context.store.run<Erasable | Refusal>(async (unit) => {
    const character = await findCharacter(unit, actor.guildId, userId);
    if (character) {
      return { characterId: character.id, name: nameOf(character), duelling: await isOccupied(unit, character.id) };
    }
    if (userId !== actor.userId) return { refused: 'noCharacterToReset' };
    for (const erasure of ERASURES) {
      if (await erasure.namesMember?.(unit, actor.guildId, userId))
        return { characterId: NO_CHARACTER, name: null, duelling: false };
    }
    return { refused: 'nothingStored' };
  });
}

/** Returns the games that it changed. */
export function eraseSelf(context: Context, actor: Actor, characterId: string): Promise<Game[] | Refusal> {
  return inSlices(context, actor.guildId, async (unit) => {
    const character = await findCharacter(unit, actor.guildId, actor.userId);
    if ((character?.id ?? NO_CHARACTER) !== characterId) return { refused: 'staleErasure' };
    return erase(unit, { ...actor, characterId }, context.clock.now());
  });
}

/** For an admin. Returns the games that it changed. */
export function eraseCharacter(context: Context, { guildId }: Actor, characterId: string): Promise<Game[] | Refusal> {
  return inSlices(context, guildId, async (unit) => {
    const userId = await findOwnerId(unit, guildId, characterId);
    return userId ? erase(unit, { guildId, userId, characterId }, context.clock.now()) : { refused: 'staleErasure' };
  });
}

/** `first` makes the member vanish in one commit. Their answers follow a slice at a time, so that nobody waits for them. */
async function inSlices(
  { store }: Context,
  guildId: string,
  first: (unit: Unit) => Promise<Game[] | Refusal>,
): Promise<Game[] | Refusal> {
  const outcome = await store.erase(first);
  try {
    for (let more = true; more; ) more = await store.erase((unit) => deleteErasedSlice(unit, guildId));
  } catch (error) {
    // The erasure stands, and the next sweep finishes it.
    if (!(error instanceof StoreUnavailable)) throw error;
  }
  return outcome;
}

async function erase(unit: Unit, member: Erased, now: number): Promise<Game[]> {
  const changed: GameRef[] = [];
  for (const erasure of ERASURES) changed.push(...(await erasure.release(unit, member, now)));
  const character = await findCharacter(unit, member.guildId, member.userId);
  if (character) await leaveRemnants(unit, character, now);
  await deleteCharacter(unit, member.guildId, member.characterId);

  // Read again, so that their messages are redrawn without the name.
  const nameless: Game[] = [];
  for (const { kind, id } of changed) {
    const lifecycle = lifecycleOf(kind);
    const record = await lifecycle.load(unit, id);
    if (record) nameless.push(await lifecycle.toShown(unit, record));
  }
  return nameless;
}
