import { type Sheet, xpForNextLevel } from '../character/progression.ts';
import { FOES, type Foe, type FoeId } from './foes.ts';

export interface Floor extends Foe {
  id: FoeId;
  number: number;
  /** The character level that opens it. */
  level: number;
  /** It opens already halfway to that level. */
  opensEarly: boolean;
}

export type Progress = Pick<Sheet, 'level' | 'xp'>;

export const MIN_TOWER_HEALTH = 20;
const FLOORS_PER_LEVEL = 2;
/** From here a level takes more than a day's play, which would otherwise open nothing. */
const FIRST_EARLY_FLOOR = 11;
/** The share of its wounds that a foe takes into the next try, so that no floor is a wall. */
const FOE_WOUNDS_KEPT = 1 / 4;

const FROM_THE_GROUND_UP: readonly FoeId[] = [
  'noughtDoormat',
  'tallyRat',
  'sirBracket',
  'toadRemainder',
  'uncountedSheep',
  'compoundMiser',
  'recurringTroll',
  'randomJester',
  'roundupImp',
  'alternatingEel',
  'adder',
  'madamCatalyst',
  'auditor',
  'professorDrone',
  'longDivision',
  'commonDenominator',
  'sisterInverse',
  'exponent',
  'asymptote',
  'grandTotal',
];

export const FLOORS: readonly Floor[] = FROM_THE_GROUND_UP.map((id, index) => ({
  ...FOES[id],
  id,
  number: index + 1,
  level: 1 + Math.floor(index / FLOORS_PER_LEVEL),
  opensEarly: index + 1 >= FIRST_EARLY_FLOOR && index % FLOORS_PER_LEVEL === 0,
}));

export function floorAt(number: number): Floor {
  const floor = FLOORS[number - 1];
  if (!floor) throw new RangeError(`The tower has no floor ${number}`);
  return floor;
}

/** For someone who has not cleared the whole tower. */
export function nextFloor(floorsCleared: number): Floor {
  return floorAt(floorsCleared + 1);
}

export function isOpen(floor: Floor, climber: Progress): boolean {
  return climber.level >= floor.level || xpUntilEarlyOpening(floor, climber) === 0;
}

/** Null if the floor does not open during the climber's present level. */
export function xpUntilEarlyOpening(floor: Floor, { level, xp }: Progress): number | null {
  return floor.opensEarly && level === floor.level - 1 ? Math.max(0, xpForNextLevel(level) / 2 - xp) : null;
}

/** What the foe starts with, after a try that it ended with `healthLeft`. */
export function foeHealthAfter({ health }: Floor, healthLeft: number): number {
  return health - Math.floor(FOE_WOUNDS_KEPT * Math.max(0, health - healthLeft));
}
