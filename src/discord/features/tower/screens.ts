import { MAX_HEALTH } from '../../../game/character/character.ts';
import { FLOORS, floorAt } from '../../../game/tower/floors.ts';
import type { LiveDuel } from '../../../services/duel/seats.ts';
import { notice } from '../../core/views/view.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import { sampleCharacter, samplePerson } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { sampleSheet } from '../character/screens.ts';
import { finished, sampleDuel } from '../duel/samples.ts';
import { duelView } from '../duel/views/duel.ts';
import { towerText } from './views.ts';

function onFloor(sample: Sample, floor: number, health = MAX_HEALTH): LiveDuel {
  const duel = sampleDuel(sample);
  const [climber, foe] = duel.state.fighters;
  return {
    ...duel,
    computer: floorAt(floor).mind.difficulty,
    towerFloor: floor,
    state: {
      ...duel.state,
      foe: floorAt(floor).id,
      fighters: [
        { ...climber, health },
        { ...foe, health: Math.round(floorAt(floor).health / 2) },
      ],
    },
    seats: [
      { person: { ...samplePerson(sample), xp: 0 }, result: null },
      { person: null, result: null },
    ],
  };
}

export const towerScreens: Screens = {
  board: (t, sample) => FLOORS.map(({ number }) => duelView(t, onFloor(sample, number))),

  result: (t, sample) => [
    ...[1, 4, FLOORS.length].map((floor) =>
      duelView(t, finished(onFloor(sample, floor), { winner: 0, reason: 'knockout' })),
    ),
    duelView(t, finished(onFloor(sample, 2, 0), { winner: 1, reason: 'knockout' })),
    duelView(t, { ...onFloor(sample, 2), status: 'abandoned' }),
  ],

  sheet: (t, sample) => [notice(towerText(t, { ...sampleSheet(sample), floorsCleared: 12, level: 6, xp: 180 }))],

  refusal(t, sample) {
    const sheet = { ...sampleCharacter(sample), health: 5 };
    return [
      refusalView(t, { refused: 'tooWounded', sheet }),
      refusalView(t, { refused: 'floorLocked', floor: 5, level: 3, sheet }),
      refusalView(t, { refused: 'floorLocked', floor: 13, level: 7, sheet: { ...sheet, level: 6, xp: 180 } }),
    ];
  },
};
