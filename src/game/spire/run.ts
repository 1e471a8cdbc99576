import { MAX_MANA } from '../character/character.ts';
import type { ClassId } from '../duel/classes.ts';
import { has } from '../duel/fighter.ts';
import type { DuelSetup } from '../duel/rules.ts';
import type { ComputerDifficulty, Fighter, Vitals } from '../duel/types.ts';
import type { Random } from '../random.ts';
import { FIRST_SPIRE_FLOOR, spireFloorAt } from './floors.ts';
import { SPIRE_FOES, type SpireFoeId } from './foes.ts';
import { relicsOpenAt, runHealth } from './levels.ts';
import { raisedBy } from './powers.ts';
import { perkOf, RELICS, type RelicId } from './relics.ts';
import { TWISTS, type TwistId, twistOf } from './twists.ts';

export const RUNS_A_DAY = 3;
export const REST_HEALTH = 50;
/** Without it most floors are fought with Strike alone, and skill counts for little. */
export const MANA_A_FLOOR = 30;
/** Classes are even over one duel, but over a run those without Heal fall behind. */
export const HEALTH_A_FLOOR: Partial<Record<ClassId, number>> = { witch: 4, rogue: 20 };
const RELICS_OFFERED = 2;

/** What each fight of a run stores of it. */
export interface Run {
  /** The week in which it began. It keeps that week's foes and twist, and counts for that week. */
  week: number;
  twist: TwistId;
  /** Which of its day's runs it is, from 1. */
  number: number;
  /** In the order in which they were taken. */
  relics: RelicId[];
  /** What a win on this floor will offer. It is drawn beforehand, so that asking again cannot change it. */
  offer: RelicId[];
}

export interface Climber extends Vitals {
  maxHealth: number;
  classId: ClassId;
}

/** A run between two fights. */
export interface Landing {
  run: Run;
  climber: Climber;
  /** The one to be fought next. */
  floor: number;
}

export type RewardId = 'rest' | RelicId;

export interface Fight {
  run: Run;
  floor: number;
  foe: SpireFoeId;
  difficulty: ComputerDifficulty;
  setup: Required<Pick<DuelSetup, 'vitals' | 'sides'>>;
}

export function startRun(
  week: number,
  number: number,
  { level, classId }: { level: number; classId: ClassId },
): Landing {
  const health = runHealth(level);
  return {
    run: { week, twist: twistOf(week), number, relics: [], offer: [] },
    climber: { health, maxHealth: health, mana: MAX_MANA, classId },
    floor: FIRST_SPIRE_FLOOR,
  };
}

/** `level` is the character's, which decides the relics that can be offered. */
export function fightFrom({ run, climber, floor }: Landing, level: number, random: Random): Fight {
  const { twist, relics } = run;
  const { foe, difficulty, health: usualHealth, mana } = spireFloorAt(run.week, floor);
  const { foeHealth } = TWISTS[twist];
  const health = raisedBy(-perkOf(relics, 'foeHealthCut'), raisedBy(foeHealth ?? 0, usualHealth));
  const might = { id: 'might', left: floor - FIRST_SPIRE_FLOOR } as const;
  const unheld = random.shuffled(relicsOpenAt(level)).filter((id) => !relics.includes(id));
  return {
    run: { ...run, offer: unheld.slice(0, RELICS_OFFERED) },
    floor,
    foe,
    difficulty,
    setup: {
      vitals: [climber, { health, mana }],
      sides: [
        { classId: climber.classId, maxHealth: climber.maxHealth, conditions: foeHealth ? relics : [...relics, twist] },
        { classId: SPIRE_FOES[foe].classId, maxHealth: health, conditions: [might, twist] },
      ],
    },
  };
}

/** Without any that the fight has used up. */
export function relicsHeld({ relics }: Run, fighter: Fighter): RelicId[] {
  return relics.filter((id) => has(fighter, id));
}

/** What a cleared floor restores, before relics. */
export function floorGain(classId: ClassId): { health: number; mana: number } {
  return { health: HEALTH_A_FLOOR[classId] ?? 0, mana: MANA_A_FLOOR };
}

/** `winner` is the climber as the fight left them. Their wounds go on, and their conditions do not. */
export function afterWin(run: Run, floor: number, winner: Fighter): Landing {
  const { health, maxHealth, mana, classId } = winner;
  const relics = relicsHeld(run, winner);
  const gain = floorGain(classId);
  gain.health += perkOf(relics, 'healthAfterFloor');
  return { run: { ...run, relics }, climber: restored({ health, maxHealth, mana, classId }, gain), floor: floor + 1 };
}

export function withReward(landing: Landing, reward: RewardId): Landing {
  const { run, climber } = landing;
  if (reward === 'rest') {
    const health = REST_HEALTH + perkOf(run.relics, 'restHealth');
    return { ...landing, climber: restored(climber, { health, mana: MAX_MANA }) };
  }
  const grown = RELICS[reward].perk === 'maxHealth' ? RELICS[reward].amount : 0;
  return {
    ...landing,
    run: { ...run, relics: [...run.relics, reward] },
    climber: { ...climber, health: climber.health + grown, maxHealth: climber.maxHealth + grown },
  };
}

function restored(climber: Climber, { health, mana }: Vitals): Climber {
  return {
    ...climber,
    health: Math.min(climber.maxHealth, climber.health + health),
    mana: Math.min(MAX_MANA, climber.mana + mana),
  };
}
