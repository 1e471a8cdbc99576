import { award } from '../../../game/badges/award.ts';
import { BADGE_IDS } from '../../../game/badges/badges.ts';
import { NAME_FAULTS } from '../../../game/character/names.ts';
import { FLOORS } from '../../../game/tower/floors.ts';
import type { CharacterSheet } from '../../../services/character/characters.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import { sampleCharacter, times } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { levelUpView } from './level-up.ts';
import { namedView, statsView } from './views.ts';

/** High enough to open everything. */
const LEVELS = 30;

export function sampleSheet(sample: Sample): CharacterSheet {
  return {
    ...award(sampleCharacter(sample), ['closeCall', 'perfectDaily', 'raidWon']).character,
    name: sample.name,
    dayStreak: sample.amount,
    named: false,
    duelling: false,
  };
}

export const characterScreens: Screens = {
  stats(t, sample) {
    const sheet = sampleSheet(sample);
    return [
      statsView(t, sheet, true),
      statsView(
        t,
        { ...sheet, level: 1, badges: [], dayStreak: 0, floorsCleared: FLOORS.length - 1, duelling: true },
        true,
      ),
      statsView(
        t,
        {
          ...sheet,
          level: sample.amount,
          duelling: true,
          inSpire: true,
          floorsCleared: FLOORS.length,
          spireBest: 9,
          badges: BADGE_IDS,
        },
        false,
      ),
    ];
  },

  named: (t, sample) => [namedView(t, sampleSheet(sample))],

  'level up': (t, sample) => times(LEVELS, (index) => levelUpView(t, { ...sampleSheet(sample), level: index + 2 })),

  refusal: (t, { name, amount }) => [
    refusalView(t, { refused: 'alreadyNamed', name }),
    refusalView(t, { refused: 'notEnoughXp', xp: amount, needed: amount }),
    ...NAME_FAULTS.map((fault) => refusalView(t, { refused: 'badName', fault })),
  ],
};
