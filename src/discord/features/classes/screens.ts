import { CLASS_IDS } from '../../../game/duel/classes.ts';
import type { Screens } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { sampleDuel } from '../duel/samples.ts';
import { classesView } from './views.ts';

export const classesScreens: Screens = {
  chooser: (t, { amount }) => [
    classesView(t, { classId: 'adventurer', level: 4 }, 'rogue'),
    ...CLASS_IDS.map((id) => classesView(t, { classId: id === 'witch' ? 'rogue' : 'witch', level: 9 + amount }, id)),
  ],

  chosen: (t) => CLASS_IDS.map((classId) => classesView(t, { classId, level: 9 }, classId, true)),

  refusal: (t, sample) => [
    refusalView(t, { refused: 'classLocked', classId: 'witch', level: 2 }),
    refusalView(t, { refused: 'seatTaken', wanted: 'class', duel: sampleDuel(sample) }),
  ],
};
