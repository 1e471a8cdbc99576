import { FLOORS, type Floor } from './tower.ts';

export function floorAt(number: number): Floor {
  const floor = FLOORS[number - 1];
  if (!floor) throw new RangeError(`The tower has no floor ${number}`);
  return floor;
}

/** Whoever has cleared the whole tower may fight its last foe again. */
export function nextFloor(floorsCleared: number): Floor {
  return floorAt(Math.min(floorsCleared + 1, FLOORS.length));
}
