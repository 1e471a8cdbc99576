import type { Card } from '../../../../src/discord/features/character/card.ts';
import type { Review } from '../../../../src/discord/features/duel/review-chart.ts';
import type { Progress } from '../../../../src/discord/features/history/progress-chart.ts';
import type { Podium } from '../../../../src/discord/features/quiz/podium.ts';
import { Random } from '../../../../src/game/random.ts';

export const card: Card = {
  name: 'Kratos',
  crestSeed: 'kratos',
  level: 7,
  title: 'Fraction Slayer',
  health: 72,
  maxHealth: 100,
  mana: 20,
  maxMana: 50,
  xp: 340,
  xpNeeded: 600,
  wins: 23,
  losses: 11,
  draws: 2,
  score: 1280,
  rating: 1612,
  highestFloor: 8,
  floors: 20,
  classId: 'witch',
  dayStreak: 12,
  badges: ['firstWin', 'threeDays', 'hundredRight'],
};

export const place = (rank: number, name = 'Kratos', score = 1000 - 200 * rank) => ({
  rank,
  name,
  score,
  crestSeed: `crest ${rank}`,
});

export const podium: Podium = { places: [place(1), place(2, 'Athena'), place(3, 'Freya')], rounds: 10 };

/** Noise, which is the hardest thing to compress. */
export function review(turns: number): Review {
  const random = Random.fromSeed(1);
  return {
    names: ['Kratos', 'Athena'],
    points: Array.from({ length: turns }, (_, turn) => ({
      turn,
      health: [random.int(0, 100), random.int(0, 100)],
      chance: random.fraction(),
    })),
    turningTurn: Math.floor(turns / 2),
  };
}

export function progress(answers: number): Progress {
  const random = Random.fromSeed(2);
  const topics = ['addition', 'subtraction', 'multiplication', 'division', 'powers', 'mixed'];
  return {
    answers: Array.from({ length: answers }, () => ({
      skill: random.int(1, 12),
      correct: random.chance(0.75),
      topic: random.pick(topics),
    })),
    maxSkill: 12,
    bands: ['easy', 'normal', 'hard', 'expert'].map((name, index) => ({ name, from: 1 + 3 * index })),
  };
}
