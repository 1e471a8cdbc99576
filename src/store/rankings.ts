import { levelRanking } from './character/ranking.ts';
import { streakRanking } from './daily/ranking.ts';
import { ratingRanking } from './duel/ranking.ts';
import type { RankingRule } from './leaderboard/ranking.ts';
import { scoreRanking } from './questions/ranking.ts';
import { quizRanking } from './quiz/ranking.ts';
import { sprintRanking } from './sprint/ranking.ts';
import { towerRanking } from './tower/ranking.ts';

const RULES = {
  score: scoreRanking,
  quiz: quizRanking,
  level: levelRanking,
  rating: ratingRanking,
  sprint: sprintRanking,
  streak: streakRanking,
  tower: towerRanking,
};

/** These names are command choices and parts of button ids: add to them, but never rename one. */
export type Ranking = keyof typeof RULES;

export const RANKING_RULES: Record<Ranking, RankingRule> = RULES;

/** In the order in which they are offered. */
export const RANKINGS = Object.keys(RULES) as Ranking[];
