import { findPlayedRaidsAfter, findStartedRaidsAfter, type RaidRow } from '../../store/raid/history.ts';
import { findRunningRaidEntries } from '../../store/raid/players.ts';
import { findRaid } from '../../store/raid/raids.ts';
import type { Unit } from '../../store/unit.ts';
import type { Erasure, LongExportField } from '../privacy/feature-data.ts';
import { readInSlices, SLICE } from '../slices.ts';
import { markChanged, type RaidGame, withPlayers } from './commit.ts';

export const raidsPlayedField: LongExportField = {
  tables: ['RaidPlayer'],
  read: ({ context, character }) =>
    readInSlices<{ raid: RaidRow }>(context, (unit, last) =>
      findPlayedRaidsAfter(unit, character.id, last?.raid.id ?? '', SLICE.rows),
    ),
};

export const raidsStartedField: LongExportField = {
  tables: ['Raid'],
  read: ({ context, character }) =>
    readInSlices<RaidRow>(context, (unit, last) =>
      findStartedRaidsAfter(unit, character.id, last?.id ?? '', SLICE.rows),
    ),
};

/** Takes the member's name off a countdown. What they gave stays with the party. */
export const raidErasure: Erasure = {
  release: (unit, { characterId }) => redrawCountdowns(unit, characterId),
};

/** The countdowns that name the character, each made new enough to be redrawn. */
export async function redrawCountdowns(unit: Unit, characterId: string): Promise<RaidGame[]> {
  const changed: RaidGame[] = [];
  for (const { raidId } of await findRunningRaidEntries(unit, characterId)) {
    const record = await findRaid(unit, raidId);
    if (record?.raid.phase === 'countdown') changed.push(await withPlayers(unit, await markChanged(unit, record)));
  }
  return changed;
}
