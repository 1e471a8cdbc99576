import type { AnyQuestion } from '../questions/from-list.ts';
import type { Difficulty, Question, Topic } from '../questions/types.ts';
import type { Hand } from './hand.ts';

export const ANSWER_MODES = ['typed', 'choices'] as const;

export interface PracticeSettings {
  topic: Topic;
  table: number | null;
  /** Null to follow the member's skill. */
  difficulty: Difficulty | null;
  answers: (typeof ANSWER_MODES)[number];
  /** The name of the list that the questions come from, whatever the other settings. */
  list?: string;
}

export interface OpenQuestion extends Miss<AnyQuestion> {
  /** Null where answers are typed. */
  choices: string[] | null;
  hinted: boolean;
  askedAt: number;
}

export interface PracticeSession extends PracticeSettings, OpenQuestion {
  id: string;
  /** The open question's number, from 1. */
  step: number;
  correct: number;
  xp: number;
  weeklyPoints: number;
  totalMs: number;
  startingLevel: number;
  /** With a list. */
  hand?: Hand;
}

export interface Miss<Asked = Question> {
  question: Asked;
  /** How often the question has been missed before. */
  timesMissed: number;
}
