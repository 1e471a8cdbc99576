import type { ClassId } from '../duel/classes.ts';
import type { Style } from '../duel/computer/style.ts';

/** Its health, mana and wits come from the floor that it stands on. */
export interface SpireFoe {
  emoji: string;
  classId: ClassId;
  style: Style;
}

const RECORDS = {
  primeSuspect: { emoji: '🕵️', classId: 'rogue', style: { habits: { venom: 'foeUnpoisoned' } } },
  oddsKeeper: { emoji: '🦊', classId: 'rogue', style: { habits: { gamble: 'always' } } },
  acuteAngle: { emoji: '🦔', classId: 'rogue', style: { habits: { jab: 'always' } } },
  borrower: { emoji: '🦝', classId: 'rogue', style: { knows: ['steal', 'gamble'] } },
  outlier: { emoji: '🐺', classId: 'rogue', style: { knows: ['jab', 'steal', 'guard'], habits: { gamble: 'hurt' } } },

  sirCumference: { emoji: '🐗', classId: 'knight', style: { habits: { bash: 'unguarded' } } },
  dameConstant: { emoji: '🐘', classId: 'knight', style: { knows: ['fortify', 'heal', 'guard'] } },
  rightAngle: { emoji: '🐏', classId: 'knight', style: { knows: ['bash', 'avenge'] } },
  reciprocal: { emoji: '🦂', classId: 'knight', style: { knows: ['guard'], habits: { avenge: 'hurt' } } },
  upperBound: { emoji: '🦒', classId: 'knight', style: {} },

  hexagon: { emoji: '🧙', classId: 'witch', style: { knows: ['hex', 'reap'] } },
  countdown: { emoji: '🦟', classId: 'witch', style: { habits: { drain: 'hurt' } } },
  squareRoot: { emoji: '🍄', classId: 'witch', style: { knows: ['hex', 'drain'], habits: { venom: 'foeUnpoisoned' } } },
  imaginaryFriend: { emoji: '🦄', classId: 'witch', style: { habits: { lullaby: 'foeOpen' } } },
  motherMatrix: { emoji: '🕷️', classId: 'witch', style: {} },

  polygon: { emoji: '🦜', classId: 'adventurer', style: {} },
  captainPi: { emoji: '🐹', classId: 'adventurer', style: { knows: ['guard'], habits: { fireball: 'always' } } },
  hypotemoose: { emoji: '🦌', classId: 'adventurer', style: { habits: { shock: 'foeUnparalysed' } } },
  meanBadger: { emoji: '🦡', classId: 'adventurer', style: { knows: ['venom'], habits: { fireball: 'foePoisoned' } } },
  baseEight: { emoji: '🐙', classId: 'adventurer', style: { knows: ['shock', 'lullaby'] } },
} satisfies Record<string, SpireFoe>;

/** Stored with each fight, so none is ever renamed. */
export type SpireFoeId = keyof typeof RECORDS;
export const SPIRE_FOES: Record<SpireFoeId, SpireFoe> = RECORDS;
export const SPIRE_FOE_IDS = Object.keys(SPIRE_FOES) as readonly SpireFoeId[];
