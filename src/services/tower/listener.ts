import { weekOf } from '../../game/calendar.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import { calendarOf } from '../../store/guilds.ts';
import { raiseWeekFloor } from '../../store/tower/weeks.ts';
import type { Unit } from '../../store/unit.ts';

/** Puts a cleared floor on the weekly board. A run in the Spire counts for the week whose twist it has. */
export async function recordFloor(unit: Unit, duel: DuelRecord, now: number): Promise<undefined> {
  const { guildId, towerFloor, state } = duel;
  const { person } = duel.seats[0];
  if (towerFloor === null || !person || state?.outcome?.winner !== 0) return;
  const week = state.spire?.week ?? weekOf(await calendarOf(unit, guildId), now);
  await raiseWeekFloor(unit, { characterId: person.characterId, guildId }, week, towerFloor);
}
