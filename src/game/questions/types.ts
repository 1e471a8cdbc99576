export const TOPICS = ['mixed', 'addition', 'subtraction', 'multiplication', 'division', 'powers'] as const;
export type Topic = (typeof TOPICS)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const QUIZ_DIFFICULTIES = [...DIFFICULTIES, 'rising'] as const;
export type QuizDifficulty = (typeof QUIZ_DIFFICULTIES)[number];

export interface Question {
  topic: Topic;
  /** The rung of the difficulty ladder, from 1. */
  level: number;
  /** The expression as shown, such as `3 + 5 × 2 − 1`. */
  text: string;
  answer: number;
  /** The exact result is not whole, and `answer` is the nearest whole number. */
  rounded: boolean;
  /** What the expression becomes after each operation, ending with its exact value. */
  steps: string[];
}
