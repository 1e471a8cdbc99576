import type { DuelRecord } from '../../store/duel/record.ts';
import type { Unit } from '../../store/unit.ts';
import { awardDuelBadges } from '../badges/duel-listener.ts';
import { tellTournament } from '../tournament/duel-listener.ts';
import { recordFloor } from '../tower/listener.ts';

/**
 * Hears that a duel which had begun is over, `finished` or `abandoned`: in the same commit, after the pay-out and before
 * the duel is saved. It may return the duel with more to show.
 */
export type DuelListener = (unit: Unit, duel: DuelRecord, now: number) => Promise<DuelRecord | undefined>;

/** Their files may not import `commit.ts`, which imports this one. */
const LISTENERS: DuelListener[] = [tellTournament, recordFloor, awardDuelBadges];

export async function announceEnd(unit: Unit, ended: DuelRecord, now: number): Promise<DuelRecord> {
  let duel = ended;
  for (const listener of LISTENERS) duel = (await listener(unit, duel, now)) ?? duel;
  return duel;
}
