import { MAX_RAIDERS } from '../../game/raid/raid.ts';
import { NEW_RAIDER } from '../../game/raid/raider.ts';
import { type CharacterRecord, saveCharacter } from '../../store/character/characters.ts';
import {
  countRaidPlayers,
  findOrphanedRaidEntry,
  findRaidEntry,
  type RaidEntry,
  saveRaidEntry,
} from '../../store/raid/players.ts';
import type { RaidRecord } from '../../store/raid/raids.ts';
import type { Unit } from '../../store/unit.ts';
import { remnantsOf } from '../privacy/limit.ts';
import type { Refusal } from '../refusal.ts';
import { raidEntryLimit } from './limits.ts';

/** A member, and their part in a raid so far. */
export interface PartyMember {
  record: RaidRecord;
  character: CharacterRecord;
  entry: RaidEntry;
}

/** Null if they have not come to this raid, under this character or an erased one. */
export async function findPartyMember(
  unit: Unit,
  record: RaidRecord,
  character: CharacterRecord,
  now: number,
): Promise<PartyMember | null> {
  const own = character.stored ? await findRaidEntry(unit, record.id, character.id) : null;
  if (own) return { record, character, entry: own };
  const ids = (await remnantsOf(unit, character, raidEntryLimit, now)).map(({ entryId }) => entryId);
  const left = ids.length > 0 ? await findOrphanedRaidEntry(unit, record.id, ids) : null;
  return left && { record, character, entry: left };
}

/** As `findPartyMember`, with a seat for a newcomer if one is left. It writes nothing. */
export async function findOrSeat(
  unit: Unit,
  record: RaidRecord,
  character: CharacterRecord,
  now: number,
): Promise<PartyMember | Refusal> {
  const found = await findPartyMember(unit, record, character, now);
  if (found) return found;
  const seat = await countRaidPlayers(unit, record.id);
  if (seat >= MAX_RAIDERS) return { refused: 'raidFull' };
  return { record, character, entry: { ...NEW_RAIDER, id: null, seat, sum: null } };
}

export async function savePartyMember(unit: Unit, { record, character, entry }: PartyMember): Promise<void> {
  if (!character.stored) await saveCharacter(unit, character);
  await saveRaidEntry(unit, record.id, character.id, entry);
}
