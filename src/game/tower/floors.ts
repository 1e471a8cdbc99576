import { FOES, type Foe, type FoeId } from './foes.ts';

export interface Floor extends Foe {
  id: FoeId;
  number: number;
  /** The character level that opens it. */
  level: number;
}

export const MIN_TOWER_HEALTH = 20;
const FLOORS_PER_LEVEL = 2;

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
