import { award } from '../../../game/badges/award.ts';
import { BADGE_IDS } from '../../../game/badges/badges.ts';
import { NAME_FAULTS } from '../../../game/character/names.ts';
import { titleFor } from '../../../game/character/titles.ts';
import { CLASS_IDS, type ClassId } from '../../../game/duel/classes.ts';
import { FLOORS } from '../../../game/tower/floors.ts';
import type { CharacterSheet } from '../../../services/character/characters.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import { sampleCharacter, times } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { levelUpView } from './level-up.ts';
import { namedView, statsView } from './views.ts';

/** High enough to open everything. */
const LEVELS = 30;
/** Twenty-seven years. */
const LONGEST_DAY_STREAK = 9999;

export function sampleSheet(sample: Sample): CharacterSheet {
  return {
    ...award(sampleCharacter(sample), ['closeCall', 'perfectDaily', 'raidWon']).character,
    name: sample.name,
    dayStreak: Math.min(sample.amount, LONGEST_DAY_STREAK),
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

  'titles and classes': (t, sample) =>
    times(LEVELS, (index) => index + 1)
      .filter((level) => titleFor(level) !== titleFor(level - 1))
      .map((level, index) => {
        const classId = CLASS_IDS[index % CLASS_IDS.length] as ClassId;
        return statsView(t, { ...sampleSheet(sample), level, classId }, false);
      }),

  named: (t, sample) => [namedView(t, sampleSheet(sample))],

  'level up': (t, sample) => times(LEVELS, (index) => levelUpView(t, { ...sampleSheet(sample), level: index + 2 })),

  refusal: (t, { name, amount }) => [
    refusalView(t, { refused: 'alreadyNamed', name }),
    refusalView(t, { refused: 'notEnoughXp', xp: amount, needed: amount }),
    ...NAME_FAULTS.map((fault) => refusalView(t, { refused: 'badName', fault })),
  ],
};
