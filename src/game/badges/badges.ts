/** The columns of a character that can show a badge by themselves. None of them ever falls. */
export interface Feats {
  score: number;
  bestStreak: number;
  bestDayStreak: number;
  wins: number;
  floorsCleared: number;
}

export const BADGE_GROUPS = ['sums', 'daily', 'duels', 'heights'] as const;
export type BadgeGroup = (typeof BADGE_GROUPS)[number];

export interface Badge {
  group: BadgeGroup;
  emoji: string;
  /** The number in its rule. */
  goal: number;
  /** Earned once this column reaches the goal. A badge without one is for a deed, which its game reports. */
  counts?: keyof Feats;
}

/** In the order in which they are shown. The ids are stored and exported: add to them, but never rename one. */
const TABLE = {
  hundredRight: { group: 'sums', emoji: '💯', goal: 100, counts: 'score' },
  thousandRight: { group: 'sums', emoji: '🧮', goal: 1000, counts: 'score' },
  longRun: { group: 'sums', emoji: '🎯', goal: 20, counts: 'bestStreak' },
  tableMastered: { group: 'sums', emoji: '📐', goal: 1 },
  everyTable: { group: 'sums', emoji: '🎓', goal: 144 },
  masterSum: { group: 'sums', emoji: '🧠', goal: 1 },
  quickSprint: { group: 'sums', emoji: '💨', goal: 20 },
  fullMarks: { group: 'sums', emoji: '🍎', goal: 5 },

  perfectDaily: { group: 'daily', emoji: '🟩', goal: 5 },
  threeDays: { group: 'daily', emoji: '🌱', goal: 3, counts: 'bestDayStreak' },
  sevenDays: { group: 'daily', emoji: '🌿', goal: 7, counts: 'bestDayStreak' },
  fourteenDays: { group: 'daily', emoji: '🪴', goal: 14, counts: 'bestDayStreak' },
  thirtyDays: { group: 'daily', emoji: '🌳', goal: 30, counts: 'bestDayStreak' },

  firstWin: { group: 'duels', emoji: '⚔️', goal: 1, counts: 'wins' },
  hundredWins: { group: 'duels', emoji: '🎖️', goal: 100, counts: 'wins' },
  closeCall: { group: 'duels', emoji: '🩹', goal: 10 },
  beatHard: { group: 'duels', emoji: '🤖', goal: 1 },
  knightWin: { group: 'duels', emoji: '🏰', goal: 1 },
  witchWin: { group: 'duels', emoji: '🔮', goal: 1 },
  rogueWin: { group: 'duels', emoji: '🎭', goal: 1 },
  champion: { group: 'duels', emoji: '🏆', goal: 1 },
  raidWon: { group: 'duels', emoji: '🐉', goal: 1 },

  halfTower: { group: 'heights', emoji: '🪜', goal: 10, counts: 'floorsCleared' },
  wholeTower: { group: 'heights', emoji: '🗼', goal: 20, counts: 'floorsCleared' },
  spireClimber: { group: 'heights', emoji: '☁️', goal: 30 },
  spireMaster: { group: 'heights', emoji: '🌟', goal: 40 },
} as const satisfies Record<string, Badge>;

export type BadgeId = keyof typeof TABLE;

export const BADGES: Record<BadgeId, Badge> = TABLE;
export const BADGE_IDS = Object.keys(TABLE) as BadgeId[];
